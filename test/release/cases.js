// What record.js asks of a release. A case is a command line, or that and its stdin.

const SAMPLE = "test/samples/checkpoint-1";
const FOUR = "1 3 0 2\n2 0 3 1\n";
const forEach = (words, line) => words.split(" ").map((word) => line.replace("{}", word));
const texts = (line, inputs) => inputs.map((input) => [line, input]);

/** The status, stdout and stderr must stay the same. */
export const EXACT = [
  ...["count 8", "count 3", "count 9 -u", "count 8 -q b4 --queen d5", "count 8 -b a1 --block 0,0 -t 2"],
  ...["count 8 -q a1 -q h8", "count 8 -q a1 -b a1", "count 8 -u -b a1", "count 8 -q z9", "count 8 -b ?"],
  ...["count 8 -d 1", "count 8 --shard 1/2", "count 8 --shard 3/2 -c x", "count 8 -e fast", "count 8 -t 0"],
  ...["count 8 -c .", "count no/such.json", "count 8 --bogus", "bogus", "merge", "merge README.md", "check"],
  ...forEach("arrays-ts arrays-wasm arrays-simd bits-ts bits-wasm split", "count 9 --engine {}"),
  ...forEach("grid columns csv json leetcode algebraic fen", "list 5 --from 9 --format {}"),
  ...["list 4", "list 2", "list 4 --json", "list 8 -u -l 2 -f csv", "list 13 --from 50,000 -l 1 -f columns"],
  ...["list 8 --from last -f fen", "list 8 -q b4 -f columns", "list 8 --from 93", "list 8 -u --from 13"],
  ...["list 8 -q b4 --from 99", "list 25 --from 1000000000000000000", "list 4 --json -f csv", "list 4 -f png"],
  ...["list 4 -o no/such/folder", "list 4 -l -1", "list 33", "list 8.5", "list eight", "list"],
  ...["solve 8", "solve 3", "solve 30 -s 7 -f columns", "solve 100 --json", "solve 6 -q a1 --json", "solve 2000"],
  ...["solve 8 --timeout soon", "solve 8 --json -f fen", "solve 8 -s x"],
  ...["number 1 3 0 2", "number [3,1,4,2] --json", "number 0 1 2 3", "number 0 0", "number 0 9", "number a", "number"],
  ...["trace 4", "trace 4 --by column --from 60 -l 20 --json", "trace 4 --from 999", "trace 4 --by file"],
  ...["trace 4 -a", "trace 4 -s fast", "trace 4 -a --json", "trace 4 -a -s warp"],
  ...["compare 5 --from 6", "compare 5 --json --csv", "compare 5 --budget 0", "compare 5 -e ,", "serve -p 99999"],
  ...["cluster status", "cluster work -r http://host", "cluster work -e bits-ts", "cluster submit 8 -e split-gpu"],
  `merge ${SAMPLE}-tiles-odd-shard.json ${SAMPLE}-tiles-odd-shard.json ${SAMPLE}-branches.json`,
  ...texts("count -", [
    '{"n":8,"queens":[[4,1]],"blocks":[[0,0]],"diags":[[7,1]]}',
    "letting n = 6\nletting init = [[0, 1]]",
    "n = 6; blocks = [| 1, 2 | 3, 4 |];",
    ". Q . .\n. . . .\nx . . .\n. . . .",
    "1Q2/4/4/x3",
  ]),
  ...texts("count -", ["", "\0", "{}", "n = 0", "n = 4 n = 4", "n = 4.5", "n = 4 /*", "n = [1", "n 4", "n = 4 }"]),
  ...texts("count -", ["n = 4 init = [[9, 0]]", "n = 4 init = [[1]]", "n = 4 int = [[1, 1]]", "n = 4 init = 1"]),
  ...texts("count -", [
    "n = 4 diags = [[9, 0]]",
    "n = 4 numdiags = 1",
    "Q?\n..",
    "Q..\n..",
    "Q1/K1",
    "Q/2",
    "Q1/2\n2/2",
  ]),
  ...texts("check -", [
    FOUR,
    "1 3 0 2\n1 3 0 2\nnoise\n0 1 2 3\n1 1 0 2\n1 3 0 9\n1 3 0\n1 3 x 0 2",
    "",
    "words",
    "\0",
  ]),
  ...texts("check - -c", ["2 4 1 3", ".Q..\n...Q\nQ...\n..Q.\n\n.QQ.\n....\nQ...\n..Q.\n\n.Q..\n...Q\nQ?..\n..Q."]),
  ...texts("check -", [
    "b4 d3 a2 c1\nb4 d3 a2 c1 ?",
    "1Q2/3Q/Q3/2Q1\n1K2/3Q/Q3/2Q1\n1Q2/3Q/Q3\n1Q2/3Q/Q3/2Q2",
    "1302\n2031",
  ]),
  ...texts("check - --json", [FOUR, "(0,1) (1,3) (2,0) (3,2)\n(0,1) (0,3) (2,0) (3,2)", "1 3 0 2\n2 4 1 3\n3 1 4 2"]),
  ["check - -f columns --base 0 --size 4 --numbers --total -t 1", FOUR],
  ["check - --size 3", ""],
  ["check - --base 2", FOUR],
];

/** These print times, so the JSON must keep its fields and their types. */
export const SHAPED = [
  "count 9 --json",
  "count 9 -u --json",
  "count 9 --estimate --json",
  "compare 6 -e bits-ts,bits-wasm -t 1 --json",
];

/** The help must go on naming the same commands and flags. */
export const HELPED = [
  "--help",
  ...forEach("count list solve check number trace compare merge serve cluster", "{} --help"),
  ...forEach("submit work status", "cluster {} --help"),
];
