// Has the GPU fill tables. It takes as many parts of lists at a time as its memory allows.

import { type Device, gpuFailed } from "./device.js";
import { ENTRY_BYTES, type List, Lister, type Part, wordsOf } from "./lister.js";
import { Pacer } from "./pacer.js";
import shader from "./shaders/join.wgsl?raw";

/** Two lists, and the panel that takes their pairs. Offsets are in cells. */
export interface GpuJoin {
  readonly q: List;
  readonly p: List;
  readonly shift: number;
  readonly panel: number;
  readonly lineCells: number;
}

interface PartJoin {
  readonly join: GpuJoin;
  readonly q: Part;
  readonly p: Part;
}

export interface JoinerSettings {
  readonly listBytes: number;
  readonly isSparse: boolean;
}

/** As in join.wgsl: the entries of a block, and the workgroup memory beside the lines. */
const [BLOCK, LINE_BYTES, OTHER_BYTES] = [128, 16, 3072];
/** A piece is the least that a dispatch holds: a fraction of 100 ms, even in software. */
const PIECE = { blocks: 16, pEntries: 32_768 };
const FIRST_BUDGET = 2e5;
/** Building a block's lines takes about as long as testing this many entries. */
const SET_UP_TESTS = 512;

export class Joiner {
  /** Tests of one P entry against one block: all that there are, and those that were made. */
  readonly tests = { all: 0, made: 0 };
  private readonly device: Device;
  private readonly settings: JoinerSettings;
  private readonly lister: Lister;
  private readonly pacer: Pacer;

  constructor(device: Device, settings: JoinerSettings) {
    this.device = device;
    this.settings = settings;
    this.lister = new Lister(device);
    this.pacer = new Pacer(device, FIRST_BUDGET);
  }

  get longestDispatchMs(): number {
    return Math.max(this.pacer.longestMs, this.lister.pacer.longestMs);
  }

  async fill(joins: readonly GpuJoin[], slots: GPUBuffer, cells: GPUBuffer): Promise<void> {
    const room = Math.floor(this.settings.listBytes / ENTRY_BYTES);
    const lists = new Set(joins.flatMap(({ q, p }) => [q, p]));
    await this.lister.measure(
      [...lists].filter(({ parts }) => !parts),
      slots,
      room >> 1,
    );

    const notes = this.device.buffer(0);
    let [round, starts, used]: [PartJoin[], Map<Part, number>, number] = [[], new Map(), 0];
    for (const next of joins.flatMap((join) =>
      join.q.parts!.flatMap((q) => join.p.parts!.map((p) => ({ join, q, p }))),
    )) {
      const needed = [next.q, next.p].reduce((sum, part) => sum + (starts.has(part) ? 0 : part.entries), 0);
      if (used + needed > room) {
        await this.runRound(round, starts, used, [slots, cells, notes]);
        [round, starts, used] = [[], new Map(), 0];
      }
      for (const part of [next.q, next.p].filter((it) => !starts.has(it))) {
        starts.set(part, used);
        used += part.entries;
      }
      round.push(next);
    }
    if (round.length > 0) await this.runRound(round, starts, used, [slots, cells, notes]);

    const [overflowed, low, high] = await this.device.read(notes);
    this.device.release(notes);
    if (overflowed) throw gpuFailed("a cell of its table overflowed");
    this.tests.made += low + high * 2 ** 32;
  }

  private async runRound(
    round: readonly PartJoin[],
    starts: ReadonlyMap<Part, number>,
    used: number,
    [slots, cells, notes]: readonly GPUBuffer[],
  ): Promise<void> {
    const { device } = this;
    const { width } = round[0].p.list;
    const fitting = Math.floor((device.workgroupBytes - OTHER_BYTES) / LINE_BYTES);
    const lines = Math.max(1, Math.min(fitting, Math.ceil(width / 2) * width * width));
    const pipeline = await device.pipeline(shader, { LINES: lines, IS_SPARSE: Number(this.settings.isSparse) });
    const entries = device.buffer(used * ENTRY_BYTES);
    await this.lister.write([...starts.keys()], slots, entries);
    await this.pacer.run(this.piecesOf(round, starts), (group) => {
      const across = group.reduce((most, { blocks }) => Math.max(most, blocks), 0);
      device.dispatch(
        pipeline,
        group.map(({ record }) => record),
        [entries, cells, notes],
        across,
      );
    });
    device.release(entries);
  }

  private *piecesOf(
    round: readonly PartJoin[],
    starts: ReadonlyMap<Part, number>,
  ): Generator<{ record: number[]; blocks: number; work: number }> {
    for (const { join, q, p } of round) {
      const words = wordsOf(join.p);
      for (let qFrom = 0; qFrom < q.entries; qFrom += PIECE.blocks * BLOCK) {
        for (let pFrom = 0; pFrom < p.entries; pFrom += PIECE.pEntries) {
          const [qCount, pCount] = [
            Math.min(PIECE.blocks * BLOCK, q.entries - qFrom),
            Math.min(PIECE.pEntries, p.entries - pFrom),
          ];
          const blocks = Math.ceil(qCount / BLOCK);
          this.tests.all += blocks * pCount;
          // The last word pads the record to the alignment of its first field.
          const record = [
            ...words,
            starts.get(q)! + qFrom,
            qCount,
            starts.get(p)! + pFrom,
            pCount,
            join.shift,
            join.panel,
            join.lineCells,
            0,
          ];
          yield { record, blocks, work: blocks * (pCount + SET_UP_TESTS) };
        }
      }
    }
  }
}
