import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findRedis } from "../../scripts/programs.js";
import { startRedis } from "../../scripts/redis.js";
import { checkCount, queens, runProcess, timeCount } from "../tools/processes.js";
import { row, skip, time, times } from "../tools/report.js";
import { median, medians } from "../tools/rounds.js";
import { sized } from "../tools/scale.js";

export const title = "checkpoints, estimates, shards and the cluster, at n = 20";

const N = sized(20, 13);
const [ROUNDS, SHARDS] = sized([7, 4], [1, 2]);
const json = async (...args) => JSON.parse((await runProcess(queens(...args, "--json"))).output);

export async function run({ folder }) {
  const fresh = () => mkdtempSync(join(folder, "run-"));
  const measures = {
    plain: () => timeCount(queens("count", N, "-t", 2), N),
    saved: () => timeCount(queens("count", N, "-t", 2, "-c", join(fresh(), "count.json")), N),
    estimate: async () => (await json("count", N, "-t", 2, "--estimate")).estimatedSeconds,
    cluster: findRedis() && (() => onCluster(fresh())),
  };
  // The effects are smaller than the machine's drift, so each round is set against its own plain count.
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const entries = Object.entries(measures);
    const seconds = {};
    for (const [name, measure] of round % 2 === 0 ? entries : entries.toReversed()) seconds[name] = await measure?.();
    rounds.push(seconds);
  }
  const against = (label, name, target) => {
    const ratios = rounds.map((round) => round[name] / round.plain);
    row(label, median(ratios), times, {
      ...target,
      note: `${times(Math.min(...ratios))} to ${times(Math.max(...ratios))}`,
    });
  };
  row("the count on two threads", median(rounds.map(({ plain }) => plain)), time);
  against("with a checkpoint, against that", "saved", { max: 1.02 });
  await checkpointByParts(fresh, median(rounds.map(({ plain }) => plain)));
  against("the estimate, against that", "estimate", { min: 0.75, max: 1.25 });
  if (measures.cluster) against("two cluster workers, against that", "cluster", { max: 1.15 });
  else skip("the cluster", "no Redis");
  await shards(fresh);
}

/** A count of n = 8 is all overhead: the lock and two writes. A long count writes once more in every two seconds. */
async function checkpointByParts(fresh, seconds) {
  const { plain, saved } = await medians(41, {
    plain: () => timeCount(queens("count", 8), 8),
    saved: () => timeCount(queens("count", 8, "-c", join(fresh(), "count.json")), 8),
  });
  const most = (saved - plain) * (1 + Math.floor(seconds / 2) / 2);
  row("the same by its parts, at most", 1 + most / seconds, (it) => `${it.toFixed(3)}×`, {
    max: 1.02,
    note: `${time(saved - plain)} to lock and write twice`,
  });
}

/** The workers are up before the clock starts, as on a real cluster. */
async function onCluster(folder) {
  const redis = await startRedis(folder);
  const [program, ...args] = queens("cluster", "work", "-t", "1", "--redis", redis.url);
  const workers = [1, 2].map(() => spawn(program, args, { stdio: "ignore" }));
  try {
    while ((await json("cluster", "status", "--redis", redis.url)).workers.length < 2) await sleep(100);
    return await timeCount(queens("cluster", "submit", N, "--redis", redis.url), N);
  } finally {
    for (const worker of workers) worker.kill("SIGKILL");
    await redis.kill();
  }
}

async function shards(fresh) {
  const best = Array.from({ length: SHARDS }, () => Infinity);
  for (let round = 0; round < sized(3, 1); round++) {
    const files = best.map(() => join(fresh(), "shard.json"));
    for (const [index, file] of files.entries()) {
      best[index] = Math.min(
        best[index],
        (await json("count", N, "-t", 1, "--shard", `${index + 1}/${SHARDS}`, "-c", file)).seconds,
      );
    }
    checkCount((await runProcess(queens("merge", ...files))).output, N);
  }
  row(`the slowest of ${SHARDS} shards, to the quickest`, Math.max(...best) / Math.min(...best), times, {
    note: best.map(time).join(", "),
  });
}
