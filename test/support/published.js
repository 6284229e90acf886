// Published figures, for tests and benchmarks only. Each list is indexed by n.
// From the OEIS (CC BY-SA 4.0), except where another source is named.

import { publishedCount } from "../../dist/features/count/published.js";

export const COUNTS = Array.from({ length: 30 }, (_, n) => publishedCount(n));

/** A002562: solutions that differ by more than a rotation or reflection. */
export const CLASSES = [
  1n,
  1n,
  0n,
  0n,
  1n,
  2n,
  1n,
  6n,
  12n,
  46n,
  92n,
  341n,
  1787n,
  9233n,
  45752n,
  285053n,
  1846955n,
  11977939n,
  83263591n,
  621012754n,
  4878666808n,
];

/** A319284: the nodes at each depth of the search tree. */
export const PROFILES = [
  [1],
  [1, 1],
  [1, 2, 0],
  [1, 3, 2, 0],
  [1, 4, 6, 4, 2],
  [1, 5, 12, 14, 12, 10],
  [1, 6, 20, 36, 46, 40, 4],
  [1, 7, 30, 76, 140, 164, 94, 40],
  [1, 8, 42, 140, 344, 568, 550, 312, 92],
  [1, 9, 56, 234, 732, 1614, 2292, 2038, 1066, 352],
  [1, 10, 72, 364, 1400, 3916, 7552, 9632, 7828, 4040, 724],
  [1, 11, 90, 536, 2468, 8492, 21362, 37248, 44148, 34774, 15116, 2680],
  [1, 12, 110, 756, 4080, 16852, 52856, 120104, 195270, 222720, 160964, 68264, 14200],
];

/** The first solution, in base 36: A141843 up to n = 10, then github.com/dslmeinte/n-queens (MIT, Meinte Boersma). */
export const FIRST = [
  "",
  "0",
  null,
  null,
  "1302",
  "02413",
  "135024",
  "0246135",
  "04752613",
  "025713864",
  "0257948136",
  "02468a13579",
  "02479b5a1683",
  "02418b9c357a6",
  "0246b9c3d8157a",
  "02419bd3c85e6a7",
  "0241c8dbe5f63a79",
  "02417ae6fdg358b9c",
  "02417ebfcg5h63a8d9",
  "024138cegi6fha579bd",
  "02413cebhjg8fi796d5a",
  "024138aekhjgi6b975dfc",
  "024139dgjcilh7kb85f6ae",
  "024138achjlik975m6fbegd",
  "024138adhlimjn9k57bfc6ge",
  "024138aceiknjom5796dfhbgl",
  "024138acekmojlnp96fb75hdig",
  "024138acegimoqnp596f7bdkhjl",
  "024138acegmolrpnq6bfh79dj5ki",
  "024138ace5jnpksqor7b6f9gldhmi",
  "024138ace6mprolntqsfb975hjgdki",
  "024138ace5hmpruoqt6gsd97jbfilnk",
].map((text) => text && [...text].map((digit) => Number.parseInt(digit, 36)));

/** [n, row set, count], from a plain search of each colour by a program that shares no code with Queens. */
export const ROW_SETS = [
  [8, "0f", 0n],
  [8, "3c", 6n],
  [12, "0f3", 17n],
  [17, "1a5a5", 20_362n],
  [20, "33333", 1_023_372n],
  [24, "9c63a5", 303_048_419n],
  [29, "cc01f7b", 215_807_788_092n],
];
