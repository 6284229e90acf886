// What is known of a cluster's count: how its units are cut into blocks, and which of them have a sum.

import type { UnitRange } from "../../../engines/plan.js";
import { engineNamed } from "../../../engines/registry.js";
import { type Checkpoint, type CountJob, type Done, contributorsOf, leftIn, sumOf } from "../checkpoint/checkpoint.js";
import { type Contributor, contributor } from "../checkpoint/contributor.js";
import { checksumOf } from "../checkpoint/file.js";

export interface ClusterCount {
  readonly name: string;
  /** The job, the plan and the engine that was submitted. It has no sums. */
  readonly start: Checkpoint;
  readonly blockUnits: number;
  readonly base: Base;
  readonly lump?: Lump;
}

/** The sums that a count was given, such as those of a file. Its blocks hold the other units, and are numbered from 0. */
export interface Base {
  /** It is empty until the count is given any. A block's number has a meaning only with this id. */
  readonly id: string;
  readonly checkpoint: Checkpoint;
  readonly gaps: readonly (UnitRange & { readonly firstBlock: number })[];
  readonly blocks: number;
}

/** The blocks that release 0.1 left in Redis, which have one sum between them. */
export interface Lump {
  readonly blocks: ReadonlySet<number>;
  readonly sum: bigint;
  readonly share: number;
  readonly busySeconds: number;
  readonly engine: string;
}

export interface Facts {
  has(block: number): boolean;
  /** Of a block that it has. */
  resultOf(block: number): Pick<Done, "sum" | "by">;
  /** The blocks before this one have been handed out. */
  readonly handedOut: number;
  readonly last?: Contributor;
}

/** A lump's sum is stored as three numbers, of which the lower two stand for 24 bits. */
const LIMB_BITS = 24n;

export function countName({ n, open }: CountJob, plan: { name: string; version: number }): string {
  return [`n${n}`, plan.name, plan.version, ...(open ? [checksumOf(open.map(String))] : [])].join("-");
}

/** Blocks end at the multiples of their size, so that none lies in two parts. */
export function baseOf(id: string, checkpoint: Checkpoint, blockUnits: number): Base {
  const gaps = [];
  let blocks = 0;
  for (const gap of leftIn(checkpoint)) {
    gaps.push({ ...gap, firstBlock: blocks });
    blocks += Math.ceil(gap.to / blockUnits) - Math.floor(gap.from / blockUnits);
  }
  return { id, checkpoint, gaps, blocks };
}

export function unitsOf({ base, blockUnits }: ClusterCount, block: number): UnitRange {
  const gap = base.gaps.findLast(({ firstBlock }) => firstBlock <= block)!;
  return unitsInGap(gap, block, blockUnits);
}

function unitsInGap({ from, to, firstBlock }: Base["gaps"][number], block: number, blockUnits: number): UnitRange {
  const edge = (Math.floor(from / blockUnits) + block - firstBlock) * blockUnits;
  return { from: Math.max(from, edge), to: Math.min(to, edge + blockUnits) };
}

/** None unless there is a bit for each block that was added. If not, the bits were lost, and the sum is of no use. */
export function lumpOf(fields: Record<string, string>, bits: Uint8Array): Lump | undefined {
  const blocks = new Set<number>();
  for (let block = 0; block < 8 * bits.length; block++) if ((bits[block >> 3] << (block & 7)) & 0x80) blocks.add(block);
  if (blocks.size === 0 || blocks.size !== Number(fields.doneBlocks)) return undefined;
  const sum = [2, 1, 0].reduce((total, limb) => (total << LIMB_BITS) + BigInt(fields[`sum${limb}`] ?? 0), 0n);
  return { blocks, sum, share: Number(fields.share), busySeconds: Number(fields.busySeconds), engine: fields.engine };
}

/** The blocks before this one that have no sum. */
export function missingBlocks({ lump }: ClusterCount, facts: Facts, before: number): number[] {
  return [...Array(before).keys()].filter((block) => !lump?.blocks.has(block) && !facts.has(block));
}

/** A checkpoint holds ranges, so it can hold a lump only once the blocks between those of the lump have their sums. */
export function hasOpenLump(count: ClusterCount, facts: Facts): boolean {
  return missingBlocks(count, facts, lumpEnd(count)).length > 0;
}

/** Every sum that Redis has, with a range for each block. */
export function blockwiseCheckpoint(count: ClusterCount, facts: Facts): Checkpoint {
  const { base, blockUnits, lump } = count;
  let done: Done[] = [];
  for (const [index, gap] of base.gaps.entries()) {
    const end = base.gaps[index + 1]?.firstBlock ?? base.blocks;
    for (let block = gap.firstBlock; block < end; block++) {
      if (facts.has(block) && !lump?.blocks.has(block))
        done.push({ ...unitsInGap(gap, block, blockUnits), ...facts.resultOf(block) });
    }
  }
  if (lump && !hasOpenLump(count, facts)) {
    const { to } = unitsOf(count, lumpEnd(count) - 1);
    const between = done.filter(({ from }) => from < to);
    const by = [contributor({ engine: lump.engine }), ...contributorsOf({ done: between })];
    done = [{ from: 0, to, sum: lump.sum + sumOf({ done: between }), by }, ...done.slice(between.length)];
  }
  return {
    ...base.checkpoint,
    done: [...base.checkpoint.done, ...done].toSorted((a, b) => a.from - b.from),
    engine: engineNamed((facts.last ?? lump ?? base.checkpoint).engine).name,
  };
}

/** The block after the lump's last. */
function lumpEnd({ lump }: ClusterCount): number {
  return ([...(lump?.blocks ?? [])].at(-1) ?? -1) + 1;
}
