// Prints the figures of docs/benchmarks.md. The machine should be otherwise idle.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { softwareGpu } from "../scripts/programs.js";
import { Natives } from "./tools/natives.js";
import { missedTargets } from "./tools/report.js";
import { isTiny, sized } from "./tools/scale.js";

const SECTIONS = [
  "count",
  "start",
  "threads",
  "engines",
  "browsers",
  "page",
  "watch",
  "lists",
  "jumps",
  "puzzles",
  "estimates",
  "check",
  "library",
  "long",
  "gpu",
  "large",
  "row-sets",
  "huge",
];
/** At full size, these run only when they are named. */
const TOOLS = ["tune"];

const command = new Command("npm run bench --")
  .addArgument(new Argument("[sections...]", "the parts to run (default: all)").choices([...SECTIONS, ...TOOLS]))
  .option("--peer <command>", "also time this native counter; {n} in it is the size, which otherwise goes last")
  .option("--instances <folder>", "for puzzles: the folder that holds CSPLib's blocked/ and diagonals/")
  .option("--sizes <list>", "for huge, row-sets and tune: the sizes, with commas between", (list) =>
    list.split(",").map(Number),
  )
  .option("--try <changes...>", 'for tune: changes to the tuning, such as "streams=2,denseUpTo=6" (default: a sweep)')
  .option("--tiny", "only see that each part runs and is right: tiny sizes, one round and no targets")
  .parse();

// Any adapter will do for that, and the software one is found only by a process that starts with its settings.
const gpuSettings = isTiny && !process.env.VK_ICD_FILENAMES ? softwareGpu() : {};
if (gpuSettings.VK_ICD_FILENAMES) {
  const options = { stdio: "inherit", env: { ...process.env, ...gpuSettings } };
  process.exit(spawnSync(process.execPath, process.argv.slice(1), options).status ?? 1);
}

// With this set, Node spends 50 ms at each start on certificates that nothing here uses.
delete process.env.NODE_EXTRA_CA_CERTS;

const folder = mkdtempSync(join(tmpdir(), "queens-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));
const context = { folder, natives: new Natives(folder), ...command.opts() };

console.log(`Node ${process.versions.node}, ${cpus()[0].model}, ${availableParallelism()} cores`);
for (const name of command.args.length > 0 ? command.args : sized(SECTIONS, [...SECTIONS, ...TOOLS])) {
  const { title, run } = await import(`./sections/${name}.js`);
  console.log(`\n${name}: ${sized(title, "at a tiny size")}`);
  await run(context);
}
if (missedTargets.length > 0) {
  console.log(`\nMissed: ${missedTargets.join("; ")}`);
  process.exitCode = 1;
}
