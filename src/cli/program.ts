// The commands and their flags. Each command's code loads when it runs, which keeps start-up short.

import { Command, Option } from "commander";
import { MAX_SEARCH_SIZE, MAX_SIZE, MAX_SPLIT_SIZE } from "../board/index.js";
import { NOTATION_NAMES } from "../features/check/index.js";
import { DEFAULT_ENGINE, ENGINES } from "../features/count/index.js";
import { SPEEDS, STRATEGIES } from "../features/trace/index.js";
import { FORMATS } from "../formats/registry.js";
import { VERSION, grouped, namesOf } from "../text/index.js";
import type { Context } from "./context.js";
import { print, remark } from "./terminal/output.js";
import { outliveHangup } from "./terminal/signals.js";

const EXAMPLES = `
With no command, on a terminal, queens asks for n and shows the solutions one at a time.

Examples:
  queens count 18
  queens count 1..16
  queens count 100 --approximate
  queens list 8 --limit 3 --format columns
  queens list 15 -o solutions.txt.gz
  queens list 18 --from 500,000,000 --limit 1
  queens count 8 --queen b4 --queen d5
  queens solve 1,000,000 --format columns
  python queens.py | queens check - --complete
  queens number 1 3 0 2
  queens trace 6 --animate
  queens compare 13`;

export async function runProgram(context: Context, args: readonly string[]): Promise<void> {
  let help = "";
  try {
    await makeProgram(context, (text) => (help += text)).parseAsync(args, { from: "user" });
  } finally {
    if (help !== "") await print(help);
  }
}

export function makeProgram(context: Context, writeOut: (text: string) => void): Command {
  const program = new Command("queens")
    .description(
      "Count, list, solve and check the ways to place n queens on an n × n board so that none attacks another.",
    )
    .version(VERSION)
    .addHelpText("after", EXAMPLES)
    .configureOutput({ writeOut, outputError: (text) => remark(text.trimEnd()) })
    .exitOverride();

  puzzleCommand(
    program,
    "count",
    `${MAX_SPLIT_SIZE}, or to ${MAX_SEARCH_SIZE} with another engine, or to ${grouped(MAX_SIZE)} with --approximate; sizes such as 1..16, for a table`,
  )
    .description(
      "print the number of solutions; a long count saves its progress, and the same command goes on from there",
    )
    .hook("preAction", outliveHangup)
    .option("-u, --unique", "count solutions that are rotations or reflections of each other once")
    .option("-e, --engine <name>", `${namesOf(ENGINES)} (default: ${DEFAULT_ENGINE})`)
    .addOption(gpuOption())
    .option("-t, --threads <count>", "how many workers count (default: one per core)")
    .addOption(checkpointOption())
    .addOption(noCheckpointOption())
    .addOption(machineOption())
    .option("--shard <I/M>", "count only part I of M, into its checkpoint, for merge")
    .option("--by-column", "print the solutions for each square of the top row")
    .option("--symmetry <turn>", "count the solutions that a half-turn or a quarter-turn leaves unchanged")
    .option("--estimate", "say how long the count would take here, from a sample")
    .option("--approximate", "estimate the number of solutions, with a 95% interval, in place of counting them")
    .option("--seconds <seconds>", "for --approximate: sample for at most this long (default: 5)")
    .option("-s, --seed <number>", "for --approximate: the same seed draws the same samples (default: 1)")
    .option("--json", "print the result as JSON")
    .action(async (size = "", flags) => (await import("./commands/count.js")).countCommand(context, size, flags));

  puzzleCommand(program, "list", String(MAX_SEARCH_SIZE))
    .description("print the solutions in lexicographic order")
    .option("-f, --format <name>", `${namesOf(FORMATS)} (default: by the file's ending, or grid)`)
    .addOption(baseOption())
    .option("--sample <count>", "print so many different solutions, each as likely as any other")
    .option("-s, --seed <number>", "for --sample: the same seed gives the same boards (default: 1)")
    .option("--from <number>", 'start at this solution, counted from 1; or "last", or "random"')
    .option("-l, --limit <count>", "print at most this many")
    .option("-u, --unique", "only the first of each solution's rotations and reflections, numbered anew")
    .option("-o, --output <file>", "write to this file, whole or not at all; .gz compresses it")
    .option("-t, --threads <count>", "how many workers search (default: one per core)")
    .option("--json", "the same as --format json")
    .action(async (size = "", flags) => (await import("./commands/list.js")).listCommand(context, size, flags));

  puzzleCommand(program, "solve", grouped(MAX_SIZE))
    .description("print one solution, or that none exists")
    .option("-l, --limit <count>", "print so many different solutions, which are not equally likely; or all, if fewer")
    .option("-f, --format <name>", `${namesOf(FORMATS)}, svg (default: by the file's ending, or grid)`)
    .addOption(baseOption())
    .option("-s, --seed <number>", "the same seed gives the same board, but not every board as often (default: 1)")
    .option("--timeout <seconds>", 'search for this long, then say "unknown"')
    .option("-o, --output <file>", "write to this file, whole or not at all; .gz compresses it")
    .option("--json", "print the result as JSON")
    .action(async (size = "", flags) => (await import("./commands/solve.js")).solveCommand(context, size, flags));

  program
    .command("check")
    .description("judge the boards and the totals that a program printed")
    .usage("<file...> [options]")
    .argument("[file...]", "the program's output, with - for stdin; several files get a line each")
    .option("-c, --complete", "also fail if a solution is missing")
    .option("-f, --format <name>", `${namesOf(NOTATION_NAMES)} (default: found from the text)`)
    .option("--base <0|1>", "the number of the first column (default: found from the text)")
    .option("--size <n>", "the boards' size (default: found from the text)")
    .option("--encoding <label>", "such as gbk or windows-1252 (default: UTF-8 or UTF-16)")
    .option("--run <command>", 'run a program for each size, as in "python q.py {n}"; may be repeated', collect)
    .option("--sizes <from..to>", "for --run: the sizes to try (default: 1..10)")
    .option("--timeout <seconds>", "for --run: how long one size may take (default: 10)")
    .option("--all", "print a line for every board, and not only for the faults")
    .option("--csv", "print a sheet, with a line for each file")
    .option("--numbers", "give the solutions' numbers, even where that takes long")
    .option("--total", "count each total here, and do not take the published one")
    .option("-t, --threads <count>", "how many workers count (default: one per core)")
    .option("--json", "print the result as JSON")
    .action(async (files, flags) => (await import("./commands/check.js")).checkCommand(context, files, flags));

  program
    .command("number")
    .description("print a solution's number in the lexicographic order")
    .usage("<columns...> [options]")
    .argument(
      "[columns...]",
      "the column of each row's queen, as in 1 3 0 2; or any notation that check reads, with - for stdin",
    )
    .option("-t, --threads <count>", "how many workers search (default: one per core)")
    .option("--json", "print the result as JSON")
    .action(async (words, flags) =>
      (await import("./commands/number.js")).numberCommand(context, words.join(" "), flags),
    );

  program
    .command("trace")
    .description("print a search step by step, or compare the strategies")
    .usage("<n> [options]")
    .argument("[n]", `the board's size: 1 to ${MAX_SEARCH_SIZE}`)
    .option("--strategy <name>", `${namesOf(STRATEGIES)} (default: backtracking)`)
    .option("--seed <number>", "the start of a local search (default: 1)")
    .option("--sideways <count>", "for hill-climbing: allow so many level moves in a row (default: 0)")
    .option("--moves <count>", "for min-conflicts: give up after so many moves (default: 100 for each queen)")
    .option("--stats", "print a summary in place of the steps; without --strategy, of all side by side")
    .option("--runs <count>", "for --stats: how many starts a local search gets (default: 1000)")
    .option("--by <line>", "place a queen in each row, or in each column", "row")
    .option("--from <step>", "start at this step, counted from 1")
    .option("-l, --limit <count>", "print at most this many steps")
    .option("-a, --animate", "draw the search on the terminal")
    .option("-s, --speed <name>", `for --animate: ${namesOf(SPEEDS)} (default: normal)`)
    .option("--json", "print each step as a line of JSON")
    .action(async (size = "", flags) => (await import("./commands/trace.js")).traceCommand(context, size, flags));

  program
    .command("compare")
    .description("time the engines side by side: how much faster is WASM?")
    .argument("[n]", `the board's size: 1 to ${MAX_SEARCH_SIZE}`, "12")
    .option("--from <size>", "also time the sizes from this one up to n")
    .option("-e, --engines <names>", "the engines to time, with commas between (default: all)", collect)
    .option("-t, --threads <count>", "also time each engine on this many threads (default: the last two, on all cores)")
    .option("--budget <seconds>", "leave an engine out where one run would take longer", "10")
    .option(
      "--peer <command>",
      'also time a program that prints the count, as in "./a.out {n}"; may be repeated',
      collect,
    )
    .option("--json", "print the results as JSON")
    .option("--csv", "print the results as CSV")
    .action(async (size, flags) => (await import("./commands/compare.js")).compareCommand(context, size, flags));

  addLongCounts(program, context);
  program
    .command("serve")
    .description("serve the page, to this machine alone")
    .hook("preAction", outliveHangup)
    .option("-p, --port <number>", "0 takes any free port", "4173")
    .action(async (flags) => (await import("./commands/serve.js")).serveCommand(context, flags));
  return program;
}

function addLongCounts(program: Command, context: Context): void {
  program
    .command("merge")
    .description("add up the checkpoints of a count's shards")
    .usage("<files...> [options]")
    .argument("[files...]", "one for each shard")
    .option("-c, --checkpoint <file>", "also write the whole count's checkpoint, for verify")
    .option("--json", "print the result as JSON")
    .action(async (files, flags) => (await import("./commands/merge.js")).mergeCommand(context, files, flags));

  program
    .command("verify")
    .description("count a sample of a checkpoint's parts again, or compare two checkpoints")
    .hook("preAction", outliveHangup)
    .usage("<file> [other] [options]")
    .argument("[files...]", "a checkpoint, or two of one job")
    .option("--sample <count>", "how many parts to count again (default: 8)")
    .option("-s, --seed <number>", "the same seed takes the same parts (default: a new one each time)")
    .option("--part <number>", "count this part again, counted from 1; may be repeated", collect)
    .addOption(countedByOption())
    .option("--partial", "let a count that is not finished pass")
    .option("-e, --engine <name>", "any engine of the checkpoint's plan (default: its own, on the CPU)")
    .addOption(gpuOption())
    .option("-t, --threads <count>", "how many workers count (default: one per core)")
    .option("--json", "print the result as JSON")
    .action(async (files, flags) => (await import("./commands/verify.js")).verifyCommand(context, files, flags));

  const cluster = program
    .command("cluster")
    .description("count on many machines, through Redis or Valkey")
    .hook("preAction", outliveHangup);
  const redis = (): Option =>
    new Option("-r, --redis <url>", "redis://host:port; an address with a password belongs in QUEENS_REDIS");
  puzzleCommand(cluster, "submit", String(MAX_SPLIT_SIZE))
    .description("start a count or join it, wait, and print the number")
    .addOption(redis())
    .option("-u, --unique", "count solutions that are rotations or reflections of each other once")
    .option("-e, --engine <name>", `the workers' engine (default: ${DEFAULT_ENGINE})`)
    .addOption(checkpointOption())
    .addOption(noCheckpointOption())
    .option("--json", "print the result as JSON")
    .action(async (size = "", flags) => (await import("./commands/cluster.js")).submitCommand(context, size, flags));
  puzzleCommand(cluster, "cancel", String(MAX_SEARCH_SIZE))
    .description("stop a count, and keep what it has counted")
    .addOption(redis())
    .option("--forget", "also delete what it has counted")
    .action(async (size = "", flags) => (await import("./commands/cluster.js")).cancelCommand(context, size, flags));
  cluster
    .command("work")
    .description("count what is submitted, until stopped")
    .addOption(redis())
    .option("-e, --engine <name>", "split-gpu, to count on this machine's GPU (default: split)")
    .addOption(gpuOption())
    .option("-t, --threads <count>", "how many workers count (default: one per core)")
    .addOption(machineOption())
    .action(async (flags) => (await import("./commands/cluster.js")).workCommand(context, flags));
  cluster
    .command("status")
    .description("show the workers, and each count's rate and time left")
    .addOption(redis())
    .option("--json", "print the status as JSON")
    .action(async (flags) => (await import("./commands/cluster.js")).statusCommand(context, flags));
}

/** Gathers the values of a flag that may be repeated. */
function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function checkpointOption(): Option {
  return new Option("-c, --checkpoint <file>", "save the progress in this file, which is kept afterwards");
}

function noCheckpointOption(): Option {
  return new Option("--no-checkpoint", "neither read nor save any progress");
}

function machineOption(): Option {
  return new Option("--machine <label>", "record this label with each part that is counted here (default: none)");
}

function countedByOption(): Option {
  return new Option(
    "--counted-by <name>",
    "only the parts of this machine, GPU, engine, version, day or run; repeat it to narrow them",
  ).argParser(collect);
}

function baseOption(): Option {
  return new Option("--base <0|1>", "the number of the first column, in the formats that print numbers (default: 0)");
}

function gpuOption(): Option {
  return new Option(
    "--gpu <name>",
    "count with split-gpu, on the adapter whose name holds this (default: the quickest)",
  );
}

/** The puzzle is optional to the parser, so that a missing one gets our sentence with the allowed range. */
function puzzleCommand(program: Command, name: string, maxSize: string): Command {
  return program
    .command(name)
    .usage("<puzzle> [options]")
    .argument("[puzzle]", `a size from 1 to ${maxSize}; or a puzzle file, with - for stdin`)
    .option("-q, --queen <square>", "fix a queen on b4, or on row,column from 0; may be repeated", collect)
    .option("-b, --block <square>", "keep a square empty; may be repeated", collect)
    .option("-d, --diagonals <count>", "take only the first so many of a file's excluded diagonals");
}
