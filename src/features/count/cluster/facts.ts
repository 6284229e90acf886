// What is known of a cluster's count, and what follows from that.

import type { UnitRange } from "../../../engines/plan.js";
import { engineNamed } from "../../../engines/registry.js";
import { WHOLE } from "../../../engines/shard.js";
import {
  type Checkpoint,
  type Contributor,
  type CountJob,
  type Done,
  distinctContributors,
  joinedWithinParts,
  sumOf,
} from "../checkpoint/checkpoint.js";
import { checksumOf } from "../checkpoint/file.js";

export interface ClusterCount {
  readonly name: string;
  readonly start: Checkpoint;
  readonly blockUnits: number;
  readonly blocks: number;
  readonly lump?: Lump;
}

/** The blocks that the first release counted, which have one sum between them. */
export interface Lump {
  readonly blocks: ReadonlySet<number>;
  readonly sum: bigint;
  readonly share: number;
  readonly busySeconds: number;
  readonly engine: string;
}

export interface Facts {
  sumOf(block: number): string | undefined;
  /** The blocks before this one have been handed out. */
  readonly handedOut: number;
  readonly countedBy: readonly Contributor[];
  readonly last?: Contributor;
}

/** The first release kept its sum as three numbers, of which the lower two stand for 24 bits. */
const LIMB_BITS = 24n;

export function countName({ n, open }: CountJob, plan: { name: string; version: number }): string {
  return [`n${n}`, plan.name, plan.version, ...(open ? [checksumOf(open.map(String))] : [])].join("-");
}

export function unitsOf({ start, blockUnits }: ClusterCount, block: number): UnitRange {
  return { from: block * blockUnits, to: Math.min(start.plan.units, (block + 1) * blockUnits) };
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
  return [...Array(before).keys()].filter((block) => !lump?.blocks.has(block) && facts.sumOf(block) === undefined);
}

/** The count's checkpoint, if every block has its sum. A lump makes one range of all the blocks up to its last. */
export function finishedCheckpoint(count: ClusterCount, facts: Facts): Checkpoint | undefined {
  const { start, blocks, lump } = count;
  if (missingBlocks(count, facts, blocks).length > 0) return undefined;
  const done: Done[] = Array.from({ length: blocks }, (_, block) => ({
    ...unitsOf(count, block),
    sum: lump?.blocks.has(block) ? 0n : BigInt(facts.sumOf(block)!),
  }));
  if (lump) {
    const spanned = done.splice(0, done.findLastIndex((_, block) => lump.blocks.has(block)) + 1);
    done.unshift({ from: 0, to: spanned.at(-1)!.to, sum: lump.sum + sumOf({ done: spanned }) });
  }
  return {
    ...start,
    done: joinedWithinParts(done, WHOLE, start.plan.units),
    engine: engineNamed((facts.last ?? lump ?? start).engine).name,
    countedBy: distinctContributors([...(lump ? [{ engine: lump.engine }] : []), ...facts.countedBy]),
  };
}
