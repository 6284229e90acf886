// check --run, on small programs that are right, wrong, crashing and endless.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { eventually, queens } from "../support/cli.js";
import { scratchFile } from "../support/files.js";

const TOTALS = "1 0 0 2 10 4 40 92";
const counter = (totals) => `echo ${totals} | cut -d' ' -f{n}`;
const LISTER = "read n; case $n in 1) echo 0;; 4) echo 1 3 0 2; echo 2 0 3 1;; esac";

async function ran(command, ...flags) {
  const { status, stdout } = await queens("check", "--run", command, "--json", "--timeout", "150", ...flags);
  const { verdict, runs } = JSON.parse(stdout);
  return { status, verdict, runs, verdicts: runs.map((run) => run.verdict).join(" ") };
}

function isRunning(pid) {
  try {
    return (
      process.kill(pid, 0) &&
      !/\) Z/.test(process.platform === "linux" ? readFileSync(`/proc/${pid}/stat`, "utf8") : "")
    );
  } catch {
    return false;
  }
}

describe.concurrent("check --run", { tags: "shell" }, () => {
  test("gives the size in place of {n}, or on stdin", async () => {
    const { status, runs } = await ran(counter(TOTALS), "--sizes", "1..8");
    expect([status, runs.length]).toEqual([0, 8]);
    expect(runs[3]).toMatchObject({ command: counter(TOTALS), n: 4, verdict: "right", seconds: expect.any(Number) });
    expect(await ran(LISTER, "--sizes", "1..4")).toMatchObject({ status: 0, verdict: "right" });
  });

  test("says when a total is right only as a number of classes", async () => {
    const summaryOf = async (total) => (await ran(`echo ${total} distinct solutions`, "--sizes", "8")).runs[0].summary;
    expect(await summaryOf(12)).toContain("without rotations");
    expect(await summaryOf(92)).not.toContain("without rotations");
  });

  test("finds the wrong sizes, and their cause", async () => {
    const { status, verdicts, runs } = await ran(counter("0 2 6 2"), "--sizes", "1..4");
    expect([status, verdicts, runs[2].diagnosis]).toEqual([1, "wrong wrong wrong right", ["no-diagonals"]]);
  });

  test("a program that says nothing of the size is not right", async () => {
    expect(await ran("true", "--sizes", "2..4")).toMatchObject({ status: 2, verdicts: "unclear unclear unclear" });
    expect(await ran("echo 'n = 8: 92 solutions'", "--sizes", "7,8")).toMatchObject({ verdicts: "unclear right" });
  });

  test("a crash is never right, and later sizes are still tried", async () => {
    const { status, verdicts, runs } = await ran(
      `${counter(TOTALS)}; test {n} != 4 || kill -SEGV $$`,
      "--sizes",
      "4..5",
    );
    expect([status, verdicts, runs[0].summary]).toEqual([1, "crashed right", expect.stringContaining("SIGSEGV")]);
    expect((await ran("echo 2; echo 'IndexError: out of range' >&2", "--sizes", "4")).verdicts).toBe("crashed");
  });

  test.each(["yes 1 3 0 2", "yes | tr -d '\\n'"])(
    "the endless %s runs out of time, and ends the sizes",
    { tags: "slow" },
    async (command) => {
      expect(await ran(command, "--sizes", "4..6", "--timeout", "1")).toMatchObject({ status: 1, verdicts: "timeout" });
    },
  );

  test("several programs get one table, also as a sheet", async () => {
    const flags = ["check", "--run", counter(TOTALS), "--run", "echo 10", "--sizes", "4..5"];
    const [table, sheet] = await Promise.all([queens(...flags), queens(...flags, "--csv")]);
    expect(table).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Wrong: 1 of 2[^]*echo 10 +wrong +X +ok/),
    });
    expect(sheet.stdout).toMatch(
      /^command,verdict,n4,n5,seconds,diagnosis\n.*,right,right,right,.*\n"echo 10",wrong,wrong,right,/,
    );
  });

  test.each([[["--sizes", "9..4"]], [["--timeout", "0"]], [["--size", "4"]], [["file.txt"]]])(
    "%j is refused",
    async (flags) => {
      expect(await queens("check", "--run", "true", ...flags)).toMatchObject({ status: 2, stdout: "" });
    },
  );
});

test("a timeout ends the program's children too", { tags: "shell" }, async () => {
  const file = scratchFile("pid", "");
  const command = `sleep 600 & echo $! > '${file}'; wait`;
  // On a busy machine the time may run out before the child has started. The next try then gets twice as long.
  for (let seconds = 0.25; readFileSync(file, "utf8") === ""; seconds *= 2)
    expect((await ran(command, "--sizes", "4", "--timeout", `${seconds}`)).verdicts).toBe("timeout");
  await eventually(() => expect(isRunning(Number(readFileSync(file, "utf8")))).toBe(false));
});
