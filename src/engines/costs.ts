// What each engine is expected to cost, in seconds on one thread and in bytes. Update this file after tuning a kernel.
//
// The times are curves fitted to timed runs on one core of a server, and the GPU's is a guess. To measure them again,
// run `npm run bench -- engines count large huge puzzles lists jumps`. They choose an engine, a number of threads and
// a first guess at the time left. They never change a plan or an answer, so an error of a factor of two does no harm.

const SECONDS_AT_14 = {
  "arrays-ts": 0.65,
  "arrays-wasm": 0.36,
  "arrays-simd": 0.15,
  "bits-ts": 0.115,
  "bits-wasm": 0.1,
};
/** For a node of a puzzle's tree. */
const NODE_SECONDS = { "bits-ts": 210e-9, "bits-wasm": 48e-9 };

export type SearchName = keyof typeof SECONDS_AT_14;
export type BitsName = keyof typeof NODE_SECONDS;

/** The search tree grows 6.3-fold from n = 14 to 15, and that factor itself grows by 5% with each size. */
export function searchSeconds(name: SearchName, n: number): number {
  return SECONDS_AT_14[name] * (6.3 * 1.025 ** (n - 15)) ** (n - 14);
}

/** The time to search a puzzle's tree of so many nodes. */
export function puzzleSearchSeconds(name: BitsName, nodes: number): number {
  return NODE_SECONDS[name] * nodes;
}

/** The time to count the solutions that a half-turn leaves unchanged. */
export function typicalTurnSeconds(n: number): number {
  return 0.015 * (3 * 1.012 ** (n - 20)) ** (n - 20);
}

/** The time to list one solution of size n. */
export function listingSeconds(n: number, hasWasm: boolean): number {
  return 0.25e-6 * 1.1 ** (n - 15) * (hasWasm ? 1 : 20);
}

/** The colour split on a plain board. An odd board shares fewer tables between row choices, so it costs more. */
export function splitSeconds(n: number): number {
  return upkeepSeconds(n) + joinSeconds(n) * (n % 2 === 1 ? 1.7 : 1);
}

/** A guess for a laptop's GPU. */
export function gpuSplitSeconds(n: number): number {
  return splitSeconds(n) / 4;
}

/** What the colour split has to do in one layer of a puzzle. */
export interface OpenSplitWork {
  readonly rowChoices: number;
  /** The cells of one table, which are cleared and multiplied for each row choice, however short its lists are. */
  readonly cells: number;
  /** Over all the row choices: the placements that are put in lists, those that are joined, and the pairs that fit. */
  readonly listed: number;
  readonly joined: number;
  readonly pairs: number;
}

/** The colour split on a puzzle. Closed squares take away all symmetry, but they rule out row choices and shorten lists. */
export function openSplitSeconds(layers: readonly OpenSplitWork[]): number {
  const secondsOf = ({ rowChoices, cells, listed, joined, pairs }: OpenSplitWork): number =>
    0.004 + 170e-9 * cells + rowChoices * (1.6e-6 + 1.1e-9 * cells) + 33e-9 * listed + 4e-9 * joined + 0.38e-9 * pairs;
  return layers.reduce((seconds, layer) => seconds + secondsOf(layer), 0);
}

/** The colour split on a row set, by the pairs of each colour's lists. The longer the lists, the fewer pairs are tested. */
export function rowSetSeconds(pairs: readonly number[]): number {
  return pairs.reduce((seconds, it) => seconds + 60 * (it / 4e13) ** 0.7, 0);
}

/** A tally has no symmetry to use, so it costs eight counts. Each queen above its row leaves a quarter of that. */
export function tallySeconds(n: number, row: number): number {
  return (8 * splitSeconds(n)) / 4 ** row;
}

/** A worker's memory for the colour split grows with the lists, until they are so long that they are made in parts. */
export function splitBytes(n: number): number {
  return Math.min(2 ** 30, 2 ** 26 * 1.75 ** (n - 21));
}

/** A puzzle or a tally has no symmetry, so its tables are as large as those of a plain board two sizes up. */
export function openSplitBytes(openRows: number): number {
  return splitBytes(openRows + 2);
}

/** The colour split's time outside its joins, which is most of it on a small board. */
function upkeepSeconds(n: number): number {
  return 0.003 * 2 ** (n - 12);
}

function joinSeconds(n: number): number {
  return 18 * (5.9 * 1.013 ** (n - 20)) ** (n - 20);
}
