// The commands and their flags. Each command's code loads when it runs, which keeps start-up short.
// The examples in --help are in help.ts, and docs/commands.md is made from both files.

import { Command, Option } from "commander";
import { MAX_SEARCH_SIZE, MAX_SIZE, MAX_SPLIT_SIZE } from "../board/index.js";
import { NOTATION_NAMES } from "../features/check/index.js";
import { DEFAULT_ENGINE, ENGINES } from "../features/count/index.js";
import { SPEEDS, STRATEGIES } from "../features/trace/index.js";
import { FORMATS } from "../formats/registry.js";
import { VERSION, grouped, namesOf } from "../text/index.js";
import type { Context } from "./context.js";
import { HELP_LAYOUT, helpEnding } from "./help.js";
import { print, remark } from "./terminal/output.js";
import { startProgressLog, stopProgressLog } from "./terminal/progress-bar.js";
import { outliveHangup } from "./terminal/signals.js";

type Declare = (command: Command, context: Context) => void;

/** The commands, under their headings in --help. */
const COMMANDS: Record<string, Record<string, Declare>> = {
  "Find solutions:": { count, list, solve, heat, number },
  "Learn and check:": { serve, trace, check, compare },
  "Share a long count:": { merge, verify, drop, cluster },
};

export async function runProgram(context: Context, args: readonly string[]): Promise<void> {
  let help = "";
  try {
    await makeProgram(context, (text) => (help += text), args[0])
      .hook("preAction", (_, command) => command.opts().progress && startProgressLog())
      .parseAsync(args, { from: "user" });
  } finally {
    stopProgressLog();
    if (help !== "") await print(help);
  }
}

/** If `firstWord` names a command, the others are not declared, which saves time at each start. */
export function makeProgram(context: Context, writeOut: (text: string) => void, firstWord = ""): Command {
  const program = new Command("queens")
    .usage("<command> [options]")
    .description("Count, list and check the ways to place n queens on an n × n board so that none attacks another.")
    .version(VERSION, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help, or a command's")
    .configureHelp(HELP_LAYOUT)
    .addHelpText("afterAll", ({ command }) => helpEnding(command))
    .configureOutput({ writeOut, outputError: (text) => remark(text.trimEnd()) })
    .exitOverride();
  const isNamed = Object.values(COMMANDS).some((commands) => Object.hasOwn(commands, firstWord));
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    for (const [name, declare] of Object.entries(commands)) {
      if (!isNamed || name === firstWord) declare(program.command(name).helpGroup(heading), context);
    }
  }
  return program;
}

function count(command: Command, context: Context): void {
  const sizes = `${MAX_SPLIT_SIZE} (${MAX_SEARCH_SIZE} with a slower engine, ${grouped(MAX_SIZE)} with --approximate), or a range such as 1..16`;
  takesPuzzle(command, sizes)
    .summary("count the solutions")
    .description("Prints the number of solutions. If a long count is stopped, the same command goes on from there.")
    .hook("preAction", outliveHangup)
    .optionsGroup("What to count:")
    .addOption(uniqueOption())
    .option("--by-column", "count for each square of the top row")
    .option("--symmetry <turn>", "only the solutions that a half-turn or a quarter-turn leaves unchanged")
    .option("--row-set <hex>", "to audit a record: bit r says whether row r's queen has an even row + column")
    .optionsGroup("How to count:")
    .option("-e, --engine <name>", `the method: ${namesOf(ENGINES)} (default: ${DEFAULT_ENGINE})`)
    .addOption(gpuOption())
    .addOption(threadsOption())
    .optionsGroup("Long counts:")
    .option("--estimate", "only say how long the count would take")
    .addOption(checkpointOption())
    .addOption(noCheckpointOption())
    .option("--shard <I/M>", "count only shard I of M equal ones, into --checkpoint, for merge")
    .addOption(machineOption())
    .optionsGroup("Boards too large to count:")
    .option("--approximate", "estimate the number, with a 95% interval")
    .option("--seconds <seconds>", "the longest that --approximate samples (default: 5)")
    .addOption(seedOption())
    .optionsGroup("Output:")
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (size = "", flags) => (await import("./commands/count.js")).countCommand(context, size, flags));
}

function list(command: Command, context: Context): void {
  takesPuzzle(command, String(MAX_SEARCH_SIZE))
    .summary("print the solutions in order")
    .description("Prints the solutions, ordered by the top row's column, then the next row's, and so on.")
    .optionsGroup("Which solutions:")
    .option("--from <number>", 'start at this solution, from 1, or at "last" or "random"')
    .option("-l, --limit <count>", "print at most this many")
    .addOption(uniqueOption())
    .option("--sample <count>", "print this many, drawn fairly at random")
    .addOption(seedOption())
    .optionsGroup("Output:")
    .option("-f, --format <name>", `${namesOf(FORMATS)} (default: by the file's ending, or grid)`)
    .addOption(baseOption())
    .addOption(outputOption())
    .addOption(jsonOption())
    .addOption(progressOption())
    .optionsGroup("How to search:")
    .addOption(threadsOption())
    .action(async (size = "", flags) => (await import("./commands/list.js")).listCommand(context, size, flags));
}

function solve(command: Command, context: Context): void {
  takesPuzzle(command, grouped(MAX_SIZE))
    .summary("find one solution, even of a huge board")
    .description('Prints one solution, or "impossible" if there is none.')
    .optionsGroup("How to search:")
    .option("-l, --limit <count>", "print this many different solutions, which are no fair sample")
    .addOption(seedOption())
    .option("--timeout <seconds>", 'give up after this long, and print "unknown"')
    .optionsGroup("Output:")
    .option("-f, --format <name>", `${namesOf(FORMATS)}, svg (default: by the file's ending, or grid)`)
    .addOption(baseOption())
    .addOption(outputOption())
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (size = "", flags) => (await import("./commands/solve.js")).solveCommand(context, size, flags));
}

function heat(command: Command, context: Context): void {
  takesPuzzle(command, String(MAX_SEARCH_SIZE))
    .summary("count the solutions for each square")
    .description("Prints how many solutions have a queen on each square, row by row.")
    .optionsGroup("Options:")
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (size = "", flags) => (await import("./commands/heat.js")).heatCommand(context, size, flags));
}

function number(command: Command, context: Context): void {
  command
    .summary("find a solution's number in the list")
    .description("Prints the number that list gives to a solution.")
    .usage("<board> [options]")
    .argument("[board...]", "each row's column, as in 1 3 0 2, or any board that check reads; - is stdin")
    .addOption(threadsOption())
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (words, flags) =>
      (await import("./commands/number.js")).numberCommand(context, words.join(" "), flags),
    );
}

function serve(command: Command, context: Context): void {
  command
    .summary("use Queens in a browser")
    .description("Serves the page to this machine alone, and prints its address.")
    .hook("preAction", outliveHangup)
    .addOption(optionWithDefault("-p, --port <number>", "the port; 0 takes any free one", "4173"))
    .action(async (flags) => (await import("./commands/serve.js")).serveCommand(context, flags));
}

function trace(command: Command, context: Context): void {
  command
    .summary("watch a search step by step")
    .description("Prints each step of a search, animates it, or compares the strategies.")
    .usage("<n> [options]")
    .argument("[n]", `a size from 1 to ${MAX_SEARCH_SIZE}`)
    .optionsGroup("The search:")
    .option("--strategy <name>", `${namesOf(STRATEGIES)} (default: backtracking)`)
    .addOption(optionWithDefault("--by <row|column>", "place a queen in each row, or each column", "row"))
    .option("--seed <number>", "chooses a local search's first board (default: 1)")
    .option("--sideways <count>", "for hill-climbing: allow this many successive moves that gain nothing (default: 0)")
    .option("--moves <count>", "for min-conflicts: give up after this many repairs (default: 100 for each queen)")
    .optionsGroup("The steps:")
    .option("--from <step>", "start at this step, from 1")
    .option("-l, --limit <count>", "print at most this many")
    .option("-a, --animate", "play the search on the terminal")
    .option("-s, --speed <name>", `for --animate: ${namesOf(SPEEDS)} (default: normal)`)
    .optionsGroup("A summary:")
    .option("--stats", "print only how much work each strategy does")
    .option("--runs <count>", "for --stats: how many starts a local search gets (default: 1000)")
    .optionsGroup("Output:")
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (size = "", flags) => (await import("./commands/trace.js")).traceCommand(context, size, flags));
}

function check(command: Command, context: Context): void {
  command
    .summary("judge the output of your own program")
    .description("Says whether the boards and totals that a program printed are right, and why not.")
    .usage("<file...> [options]")
    .argument("[file...]", "the program's output; - is stdin")
    .optionsGroup("What to check:")
    .option("-c, --complete", "also fail if a solution is missing")
    .option("--total", "count each total, and ignore the published one")
    .addOption(threadsOption())
    .optionsGroup("Running a program, in place of reading a file:")
    .option("--run <command>", "run this for each size, which replaces {n} or goes to stdin; may be repeated", collect)
    .option("--sizes <from..to>", "the sizes to run (default: 1..10)")
    .option("--timeout <seconds>", "how long one run may take (default: 10)")
    .optionsGroup("If the text is read wrongly:")
    .option("-f, --format <name>", `read it as ${namesOf(NOTATION_NAMES)}`)
    .option("--base <0|1>", "the first column's number in the text")
    .option("--size <n>", "the size of the boards")
    .option("--encoding <label>", "such as gbk or windows-1252 (default: UTF-8 or UTF-16)")
    .optionsGroup("Output:")
    .option("--all", "print a line for every board, even valid ones")
    .option("--numbers", "give each solution's number, however long that takes")
    .addOption(csvOption())
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (files, flags) => (await import("./commands/check.js")).checkCommand(context, files, flags));
}

function compare(command: Command, context: Context): void {
  command
    .summary("time WebAssembly against TypeScript")
    .description("Times the engines side by side, to show what WebAssembly gains.")
    .usage("[n] [options]")
    .argument("[n]", `a size from 1 to ${MAX_SEARCH_SIZE} (default: 12)`)
    .optionsGroup("What to time:")
    .option("--from <size>", "also time the sizes from this one up to n")
    .option("-e, --engines <names>", "only these engines, with commas between", collect)
    .option("-t, --threads <count>", "also time each engine on this many threads (default: the last two, on all cores)")
    .option("--peer <command>", "also time a program that prints the count for {n}; may be repeated", collect)
    .addOption(optionWithDefault("--budget <seconds>", "leave out an engine whose run would take longer", "10"))
    .optionsGroup("Output:")
    .addOption(csvOption())
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (size = "12", flags) => (await import("./commands/compare.js")).compareCommand(context, size, flags));
}

function merge(command: Command, context: Context): void {
  command
    .summary("add up the shards of a count")
    .description("Adds up the checkpoints that count --shard wrote, and prints the total.")
    .usage("<file...> [options]")
    .argument("[file...]", "a checkpoint for each shard")
    .option("-c, --checkpoint <file>", "also write the whole count's checkpoint, for verify")
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (files, flags) => (await import("./commands/merge.js")).mergeCommand(context, files, flags));
}

function verify(command: Command, context: Context): void {
  command
    .summary("check a saved count")
    .description("Counts some parts of a checkpoint again, or compares two checkpoints of one count.")
    .hook("preAction", outliveHangup)
    .usage("<file> [other] [options]")
    .argument("[file...]", "a checkpoint, as count --checkpoint writes it")
    .optionsGroup("Which parts:")
    .option("--sample <count>", "count this many parts, drawn at random (default: 8)")
    .option("-s, --seed <number>", "repeat the draw that printed this number")
    .option("--part <number>", "count this part, from 1; may be repeated", collect)
    .addOption(countedByOption())
    .option("--partial", "let an unfinished count pass")
    .optionsGroup("How to count:")
    .option("-e, --engine <name>", "any engine that can go on from the checkpoint (default: its own, on the CPU)")
    .addOption(gpuOption())
    .addOption(threadsOption())
    .optionsGroup("Output:")
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (files, flags) => (await import("./commands/verify.js")).verifyCommand(context, files, flags));
}

function drop(command: Command, context: Context): void {
  command
    .summary("take doubtful parts out of a saved count")
    .description("Copies a checkpoint without some parts. A count that goes on from the copy counts them again.")
    .usage("<file> [options]")
    .argument("[file]", "a checkpoint, which is left as it is")
    .addOption(countedByOption())
    .option("--part <number>", "this part, as verify numbers them; may be repeated", collect)
    .option("-c, --checkpoint <file>", "the new file to write")
    .action(async (file, flags) => (await import("./commands/drop.js")).dropCommand(context, file, flags));
}

function cluster(command: Command, context: Context): void {
  command
    .summary("count on many machines")
    .description("Shares a count among machines that may join and leave, through a Redis or Valkey server.")
    .usage("<command> [options]")
    .hook("preAction", outliveHangup);
  takesPuzzle(command.command("submit"), String(MAX_SPLIT_SIZE))
    .summary("start a count, and wait for its result")
    .description("Starts or joins a count, waits for the workers, and prints the total.")
    .optionsGroup("The count:")
    .addOption(redisOption())
    .addOption(uniqueOption())
    .option("-e, --engine <name>", `the workers' engine (default: ${DEFAULT_ENGINE})`)
    .addOption(checkpointOption())
    .addOption(noCheckpointOption())
    .optionsGroup("Output:")
    .addOption(jsonOption())
    .addOption(progressOption())
    .action(async (size = "", flags) => (await import("./commands/cluster.js")).submitCommand(context, size, flags));
  command
    .command("work")
    .summary("lend this machine to the counts")
    .description("Counts whatever is submitted, until it is stopped.")
    .addOption(redisOption())
    .option("-e, --engine <name>", "split-gpu counts on this machine's GPU (default: split)")
    .addOption(gpuOption())
    .addOption(threadsOption())
    .addOption(machineOption())
    .addOption(progressOption())
    .action(async (flags) => (await import("./commands/cluster.js")).workCommand(context, flags));
  command
    .command("status")
    .summary("show the workers and the counts")
    .description("Shows the workers, and each count's progress and time left.")
    .addOption(redisOption())
    .addOption(jsonOption())
    .action(async (flags) => (await import("./commands/cluster.js")).statusCommand(context, flags));
  takesPuzzle(command.command("cancel"), String(MAX_SEARCH_SIZE))
    .summary("stop a count")
    .description("Stops a count, and keeps what it has counted.")
    .optionsGroup("Options:")
    .addOption(redisOption())
    .option("--forget", "also delete what it has counted")
    .action(async (size = "", flags) => (await import("./commands/cluster.js")).cancelCommand(context, size, flags));
  takesPuzzle(command.command("recount"), String(MAX_SEARCH_SIZE))
    .summary("count a faulty machine's work again")
    .description("Drops the sums that one machine gave to a count, so that the other workers count them again.")
    .optionsGroup("Options:")
    .addOption(redisOption())
    .addOption(countedByOption())
    .action(async (size = "", flags) => (await import("./commands/cluster.js")).recountCommand(context, size, flags));
}

/** The puzzle is optional to the parser, so that a missing one gets our sentence with the allowed range. */
function takesPuzzle(command: Command, sizes: string): Command {
  return command
    .usage("<puzzle> [options]")
    .argument("[puzzle]", `a size from 1 to ${sizes}, or a puzzle file; - is stdin`)
    .optionsGroup("The board:")
    .option("-q, --queen <square>", "fix a queen on a square: b4, or row,column from 0; may be repeated", collect)
    .option("-b, --block <square>", "keep a square empty; may be repeated", collect)
    .option("-d, --diagonals <count>", "use only this many of a puzzle file's excluded diagonals");
}

/** Gathers the values of a flag that may be repeated. */
function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Commander would show the default in quotes. */
function optionWithDefault(flags: string, description: string, value: string): Option {
  return new Option(flags, description).default(value, value);
}

// The flags that several commands share. Each command needs an Option of its own, as that holds the flag's group.
const shared = (flags: string, description: string) => (): Option => new Option(flags, description);
const uniqueOption = shared("-u, --unique", "take a solution, its rotations and its reflections as one");
const threadsOption = shared("-t, --threads <count>", "use this many threads (default: one for each core)");
const gpuOption = shared("--gpu <name>", "count on the GPU whose name contains this");
const seedOption = shared("-s, --seed <number>", "the same number repeats the same random choices (default: 1)");
const checkpointOption = shared("-c, --checkpoint <file>", "save the progress in this file, which is kept");
const noCheckpointOption = shared("--no-checkpoint", "neither read nor save any progress");
const countedByOption = (): Option =>
  new Option(
    "--counted-by <name>",
    "the parts of this machine, GPU, engine, version, day or run; repeat it to narrow them",
  ).argParser(collect);
const machineOption = shared("--machine <label>", "record this label with each part counted here");
const baseOption = shared("--base <0|1>", "the first column's number, in formats with numbers (default: 0)");
const outputOption = shared("-o, --output <file>", "write to this file; the ending .gz compresses it");
const jsonOption = shared("--json", "print JSON");
const csvOption = shared("--csv", "print CSV");
const progressOption = shared("--progress", "print a line on stderr every ten seconds, for logs");
const redisOption = shared(
  "-r, --redis <url>",
  "the server, as redis://host:port; an address with a password goes in the variable QUEENS_REDIS",
);
