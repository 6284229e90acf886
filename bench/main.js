// Prints the figures of docs/benchmarks.md. The machine should be otherwise idle.

import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { Natives } from "./tools/natives.js";
import { missedTargets } from "./tools/report.js";

const SECTIONS = [
  "count",
  "release",
  "start",
  "threads",
  "engines",
  "browsers",
  "page",
  "watch",
  "lists",
  "jumps",
  "puzzles",
  "check",
  "long",
  "gpu",
  "large",
  "huge",
];
/** These run only when they are named. */
const TOOLS = ["tune"];

const command = new Command("npm run bench --")
  .addArgument(new Argument("[sections...]", "the parts to run (default: all)").choices([...SECTIONS, ...TOOLS]))
  .option("--peer <command>", "also time this native counter; {n} in it is the size, which otherwise goes last")
  .option("--instances <folder>", "for puzzles: the folder that holds CSPLib's blocked/ and diagonals/")
  .option("--release <folder>", "a checkout of the first release, f9bcfea, after its build: time that too")
  .option("--sizes <list>", "for release, huge and tune: the sizes, with commas between", (list) =>
    list.split(",").map(Number),
  )
  .option("--try <changes...>", 'for tune: changes to the tuning, such as "lanes=2,denseUpTo=6" (default: a sweep)')
  .parse();

// With this set, Node spends 50 ms at each start on certificates that nothing here uses.
delete process.env.NODE_EXTRA_CA_CERTS;

const folder = mkdtempSync(join(tmpdir(), "queens-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));
const context = { folder, natives: new Natives(folder), ...command.opts() };

console.log(`Node ${process.versions.node}, ${cpus()[0].model}, ${availableParallelism()} cores`);
for (const name of command.args.length > 0 ? command.args : SECTIONS) {
  const { title, run } = await import(`./sections/${name}.js`);
  console.log(`\n${name}: ${title}`);
  await run(context);
}
if (missedTargets.length > 0) {
  console.log(`\nMissed: ${missedTargets.join("; ")}`);
  process.exitCode = 1;
}
