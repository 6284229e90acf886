// What --help shows besides the flags: its layout, and each command's examples. The tests parse and run the examples.

import { type Command, Help, type HelpConfiguration } from "commander";
import { styled } from "./terminal/color.js";

/** For each command, its examples: what one does, and what is typed. Some use the files that earlier ones write. */
export const EXAMPLES: Record<string, readonly (readonly [does: string, typed: string])[]> = {
  queens: [
    ["Count the solutions of a chessboard.", "queens count 8"],
    ["Draw the first three.", "queens list 8 --limit 3"],
    ["Watch how they are found.", "queens trace 6 --animate"],
  ],
  count: [
    ["Count the solutions of each size from 1 to 16.", "queens count 1..16"],
    [
      "Count only some: those with two given queens, a symmetry, or a row set.",
      "queens count 8 --queen b4 --queen d5\nqueens count 16 --symmetry half-turn\nqueens count 17 --row-set 1a5a5",
    ],
    ["Estimate the number for a board that is too large to count.", "queens count 100 --approximate"],
  ],
  list: [
    ["Draw the first three solutions.", "queens list 8 --limit 3"],
    ["Save all the solutions as JSON.", "queens list 10 -o ten.json"],
    ["Print the millionth solution as a line of columns.", "queens list 16 --from 1,000,000 --limit 1 -f columns"],
  ],
  solve: [
    ["Finish a board that has a queen on b4.", "queens solve 8 --queen b4"],
    ["Save a solution as a picture.", "queens solve 20 -o board.svg"],
    ["Place a million queens.", "queens solve 1,000,000 --format columns -o board.txt"],
  ],
  heat: [
    ["See which squares of a chessboard the solutions use most.", "queens heat 8"],
    ["See where the other queens can stand once one is on b4.", "queens heat 8 --queen b4"],
  ],
  number: [
    ["Give the column of each row's queen, from 0.", "queens number 0 4 7 5 2 6 1 3"],
    ["Name the squares as in chess.", "queens number b4 d3 a2 c1"],
  ],
  serve: [
    ["Serve the page, and then open the address that is printed.", "queens serve"],
    ["Use another port.", "queens serve --port 8080"],
  ],
  trace: [
    ["Play the search on the terminal.", "queens trace 6 --animate"],
    ["Print its first 20 steps.", "queens trace 4 --limit 20"],
    ["Compare the work that the strategies do.", "queens trace 8 --stats"],
  ],
  check: [
    ["Check that a program prints every solution, and nothing wrong.", "python queens.py | queens check - --complete"],
    ["Run a program for each size from 4 to 8.", 'queens check --run "python queens.py {n}" --sizes 4..8'],
    ["Check several files, and save the verdicts as a sheet.", "queens check answers/*.txt --csv > verdicts.csv"],
  ],
  compare: [
    ["Time every engine on a board of 12 × 12.", "queens compare"],
    ["Time one search in both languages, at several sizes.", "queens compare 11 --from 8 -e arrays-ts,arrays-wasm"],
    ["Time your own program beside them.", 'queens compare 10 --peer "./a.out {n}"'],
  ],
  merge: [
    [
      "Count in two halves, on any machines, and add them up.",
      "queens count 16 --shard 1/2 --checkpoint a.json\nqueens count 16 --shard 2/2 --checkpoint b.json\nqueens merge a.json b.json",
    ],
    ["Also keep one checkpoint of the whole count.", "queens merge a.json b.json --checkpoint whole.json"],
  ],
  verify: [
    ["Keep a count, and count 8 of its parts again.", "queens count 16 --checkpoint 16.json\nqueens verify 16.json"],
    ["Count one part again.", "queens verify 16.json --part 7"],
    ["Compare two counts of one board, part by part.", "queens verify 16.json whole.json"],
  ],
  drop: [
    ["Take out one part, and count it again.", "queens drop 16.json --part 7 -c new.json\nqueens count 16 -c new.json"],
    [
      "Take out all that one machine counted.",
      "queens count 14 --machine attic -c 14.json\nqueens drop 14.json --counted-by attic -c rest.json",
    ],
  ],
  cluster: [
    ["On each machine, start a worker.", "queens cluster work --redis redis://server:6379"],
    ["On any machine, start the count.", "queens cluster submit 22 --redis redis://server:6379"],
  ],
  submit: [
    ["Count n = 22 on the workers.", "queens cluster submit 22 --redis redis://server:6379"],
    ["With QUEENS_REDIS set, keep the count for verify.", "queens cluster submit 24 --checkpoint 24.json --progress"],
  ],
  work: [
    ["Work on every core, under a label.", "queens cluster work --redis redis://server:6379 --machine attic"],
    ["With QUEENS_REDIS set, work on the GPU.", "queens cluster work --engine split-gpu"],
  ],
  status: [
    ["See how far the counts are.", "queens cluster status --redis redis://server:6379"],
    ["With QUEENS_REDIS set, print that for a script.", "queens cluster status --json"],
  ],
  cancel: [
    ["Stop a count. A new submit goes on from there.", "queens cluster cancel 22 --redis redis://server:6379"],
    ["With QUEENS_REDIS set, stop it and delete its progress.", "queens cluster cancel 22 --forget"],
  ],
  recount: [
    ["Count again what the worker with --machine attic gave.", "queens cluster recount 22 --counted-by attic"],
    ["Only what it gave on one day.", "queens cluster recount 22 --counted-by attic --counted-by 2026-12-31"],
  ],
};

const ROOT_ADVICE = `
A <puzzle> is a size, such as 8, or a file that also fixes or blocks squares.
"queens <command> --help" gives a command's flags and examples.
"queens" alone asks for n, and shows the solutions one at a time.`;

export const HELP_LAYOUT: HelpConfiguration = {
  styleTitle: (title) => styled("bold", title),
  subcommandTerm: (command) => `${command.name()} ${command.usage()}`.replace(" [options]", ""),
  // Whoever reads a command's help has found --help, and "help <command>" only repeats it.
  visibleOptions: (command) => (command.parent ? [...command.options] : new Help().visibleOptions(command)),
  visibleCommands: (command) => [...command.commands],
};

/** The examples come last, so that they are still on the screen after a long list of flags. */
export function helpEnding(command: Command): string {
  const examples = EXAMPLES[command.name()].map(([does, typed]) =>
    `${styled("dim", `# ${does}`)}\n${typed}`.replace(/^/gm, "  "),
  );
  return ["", styled("bold", "Examples:"), ...examples, ...(command.parent ? [] : [ROOT_ADVICE])].join("\n");
}
