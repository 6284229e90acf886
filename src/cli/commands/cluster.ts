// The commands of `queens cluster`: submit, cancel, recount, work and status.

import { hostname } from "node:os";
import { MAX_SEARCH_SIZE, MAX_SPLIT_SIZE } from "../../board/index.js";
import { type Checkpoint, type CountJob, describeJob } from "../../features/count/checkpoint/index.js";
import {
  type CountStatus,
  clusterStatus,
  dropSums,
  forgetCount,
  stopCount,
  submit,
  threadsOf,
  wasForgotten,
  withCluster,
  work,
} from "../../features/count/cluster/index.js";
import { DEFAULT_ENGINE, ENGINES, engineNamed, jobOf, requestAdapter } from "../../features/count/index.js";
import { parseThreads } from "../../runtime/index.js";
import {
  type Message,
  QueensError,
  badInput,
  choiceNamed,
  counted,
  grouped,
  message,
  printable,
  roughTime,
  say,
  toJson,
} from "../../text/index.js";
import { type Context, EXIT } from "../context.js";
import { forgetSavedCounts } from "../files/auto-saver.js";
import { type CheckpointFile, withCheckpoint } from "../files/checkpoint.js";
import { puzzleOf } from "../files/puzzle.js";
import { print, remark } from "../terminal/output.js";
import { logProgress, withProgressBar } from "../terminal/progress-bar.js";
import { type CountFlags, countRequestOf, engineFlagOf, machineOf } from "./count.js";
import { notSaved, printAnswer } from "./merge.js";

export interface ClusterFlags extends CountFlags {
  readonly redis?: string;
  readonly forget?: boolean;
  readonly countedBy?: readonly string[];
}

const WAITING = { waits: true, onNotice: remark };
const AT_ONCE = { waits: false, onNotice: remark };

export async function submitCommand(context: Context, given: string, flags: ClusterFlags): Promise<void> {
  const request = await countRequestOf(context, given, flags);
  if (request.engine && engineNamed(request.engine).adapter)
    throw new QueensError(
      "bad-input",
      'Each worker chooses the GPU for itself: use "queens cluster work --engine split-gpu".',
    );
  const address = addressOf(flags);
  const onIdle = (hadWorkers: boolean): void =>
    remark(
      `${hadWorkers ? "All workers have left" : "No worker has joined yet"}. Start some with "queens cluster work".`,
    );
  const run = ({ resume, keep, signal }: CheckpointFile): Promise<Checkpoint> =>
    withCluster(address, WAITING, (cluster) =>
      withProgressBar(`Counting n = ${request.n}`, (bar) =>
        submit(
          context.runtime,
          cluster,
          { ...request, resume },
          { signal, onProgress: bar?.show, onCheckpoint: keep, onNotice: remark, onIdle },
        ),
      ),
    );
  const { result, unsaved, discard } = await withCheckpoint(context, request, flags.checkpoint, run).catch(
    (error: unknown) => {
      // Otherwise the next submit would bring back the sums that someone has just deleted.
      if (wasForgotten(error) && flags.checkpoint === undefined) forgetSavedCounts(jobOf(request));
      throw error;
    },
  );
  await printAnswer(context, result, flags);
  discard();
  if (unsaved) throw notSaved();
}

export async function cancelCommand(context: Context, given: string, flags: ClusterFlags): Promise<void> {
  const job = await jobNamed(context, given, flags);
  const named = { job: describeJob(job) };
  if (!flags.forget) {
    const outcome = await withCluster(addressOf(flags), AT_ONCE, (cluster) => stopCount(cluster, job));
    if (outcome === "unknown") throw badInput("cluster_no_such_count", named);
    return remark(message(outcome === "stopped" ? "cluster_stopped" : "cluster_already_finished", named));
  }
  const wasInRedis = await withCluster(addressOf(flags), AT_ONCE, (cluster) => forgetCount(cluster, job));
  const paths = forgetSavedCounts(job);
  if (!wasInRedis && paths.length === 0) throw badInput("cluster_no_such_count", named);
  if (wasInRedis) remark(message("cluster_forgotten", named));
  for (const path of paths) remark(`The progress that was saved in ${JSON.stringify(path)} is deleted.`);
}

export async function recountCommand(context: Context, given: string, flags: ClusterFlags): Promise<void> {
  const { countedBy } = flags;
  const job = await jobNamed(context, given, flags);
  if (!countedBy) throw new QueensError("bad-input", "Say whose sums to count again, with --counted-by NAME.");
  const units = await withCluster(addressOf(flags), AT_ONCE, (cluster) => dropSums(cluster, job, countedBy));
  remark(
    `Dropped the sums of ${say(counted(units, "unit"))}. The workers count them again, and "queens cluster submit" waits for the result.`,
  );
}

async function jobNamed({ signal }: Context, given: string, flags: ClusterFlags): Promise<CountJob> {
  // The engine that takes the largest boards, so that any count can be named.
  return jobOf({ ...(await puzzleOf(given, flags, MAX_SEARCH_SIZE, signal)), engine: "bits-wasm" });
}

export async function workCommand({ runtime, signal }: Context, flags: ClusterFlags): Promise<void> {
  const machine = machineOf(flags);
  // A count of any size may come.
  const workBytes = engineNamed(DEFAULT_ENGINE).typicalBytes?.(MAX_SPLIT_SIZE);
  const threads = flags.threads === undefined ? runtime.threadsFor(Infinity, workBytes) : parseThreads(flags.threads);
  const choices = ENGINES.filter(({ algorithm }) => algorithm === "split");
  const engine = choiceNamed(choices, engineFlagOf(flags) ?? DEFAULT_ENGINE, "engine for a worker");
  const adapter = (await requestAdapter(runtime, engine, flags.gpu))?.name;
  // A batch system stops a worker with SIGTERM, and its blocks should then go back at once.
  process.on("SIGTERM", () => process.emit("SIGINT"));
  await withCluster(addressOf(flags), WAITING, (cluster) => {
    remark(`Working for ${cluster.connection.server} on ${say(counted(threads, "thread"))}. Ctrl-C stops.`);
    if (adapter) remark(`Plain counts go to the GPU ${adapter}.`);
    const name = `${hostname()}:${process.pid}${machine ? ` (${machine})` : ""}`;
    let blocks = 0;
    const onBlock = (job: Message): void =>
      logProgress(`Blocks counted here: ${grouped(++blocks)}, the last for ${say(job)}`);
    logProgress("Blocks counted here: 0");
    return work(runtime, cluster, {
      name,
      machine,
      threads,
      signal,
      engine,
      gpu: flags.gpu,
      onNotice: remark,
      onBlock,
    });
  });
}

export async function statusCommand(context: Context, flags: ClusterFlags): Promise<void> {
  const status = await withCluster(addressOf(flags), AT_ONCE, clusterStatus);
  if (status.counts.some(({ problem }) => problem)) context.status = EXIT.failed;
  if (flags.json) return print(toJson(status));
  const { workers, counts } = status;
  const lines = [
    `${say(counted(workers.length, "worker"))}, ${say(counted(threadsOf(workers), "thread"))}`,
    ...workers.map(({ name, threads }) => `  ${name}: ${say(counted(threads, "thread"))}`),
    ...(counts.length === 0 ? ["No count has been submitted."] : counts.map(countLine)),
  ];
  await print(`${lines.map(printable).join("\n")}\n`);
}

function countLine({ job, done, count, problem, stopped, unitsPerSecond, secondsLeft }: CountStatus): string {
  if (problem) return `${job}: failed. ${problem}`;
  if (count !== undefined) return `${job}: finished, ${grouped(count)}`;
  const progress = `${job}: ${(Math.floor(done * 1000) / 10).toFixed(1)}% done`;
  if (stopped) return `${progress}, cancelled`;
  const pace =
    secondsLeft === undefined
      ? "waiting for a worker's first result"
      : `${Number(unitsPerSecond!.toPrecision(3))} units a second, ${say(roughTime(secondsLeft))} left`;
  return `${progress}, ${pace}`;
}

function addressOf({ redis }: ClusterFlags): string {
  const url = redis !== undefined && URL.canParse(redis) ? new URL(redis) : undefined;
  // ioredis also takes a password from the query.
  if (url?.password || url?.searchParams.has("password"))
    throw new QueensError(
      "bad-input",
      "Other users can read a password in --redis, with ps. Put the address in the variable QUEENS_REDIS instead.",
    );
  const address = redis ?? process.env.QUEENS_REDIS;
  if (!address)
    throw new QueensError("bad-input", "Name the Redis with --redis redis://host:port, or in QUEENS_REDIS.");
  return address;
}
