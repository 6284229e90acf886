import { hostname } from "node:os";
import { MAX_SPLIT_SIZE } from "../../board/index.js";
import {
  ClusterStore,
  type CountStatus,
  type RedisConnection,
  clusterStatus,
  connect,
  submit,
  threadsOf,
  work,
} from "../../features/count/cluster/index.js";
import { DEFAULT_ENGINE, ENGINES, answerIn, engineNamed, requestAdapter } from "../../features/count/index.js";
import { defaultThreads, parseThreads } from "../../runtime/index.js";
import { QueensError, choiceNamed, counted, grouped, roughTime, say, toJson } from "../../text/index.js";
import type { Context } from "../context.js";
import { print, remark } from "../terminal/output.js";
import { withProgressBar } from "../terminal/progress-bar.js";
import { type CountFlags, countRequestOf, engineFlagOf, printCount } from "./count.js";

export interface ClusterFlags extends CountFlags {
  readonly redis?: string;
}

export async function submitCommand(context: Context, given: string, flags: ClusterFlags): Promise<void> {
  const { runtime, signal } = context;
  const request = await countRequestOf(context, given, flags);
  if (request.engine && engineNamed(request.engine).adapter)
    throw new QueensError(
      "bad-input",
      'Each worker chooses the GPU for itself: use "queens cluster work --engine split-gpu".',
    );
  const onIdle = (): void => remark('No worker has joined yet. Start some with "queens cluster work".');
  const finished = await withRedis(flags, (connection) =>
    withProgressBar(`Counting n = ${request.n}`, (bar) =>
      submit(runtime, new ClusterStore(connection), request, { signal, onProgress: bar?.show, onIdle }),
    ),
  );
  await printCount(await answerIn(runtime, finished, { signal }), flags.json);
}

export async function workCommand({ runtime, signal }: Context, flags: ClusterFlags): Promise<void> {
  // A count of any size may come.
  const cores = runtime.coresFor(engineNamed(DEFAULT_ENGINE).typicalBytes?.(MAX_SPLIT_SIZE));
  const threads = flags.threads === undefined ? defaultThreads(cores) : parseThreads(flags.threads);
  const choices = ENGINES.filter(({ algorithm }) => algorithm === "split");
  const engine = choiceNamed(choices, engineFlagOf(flags) ?? DEFAULT_ENGINE, "engine for a worker");
  const adapter = (await requestAdapter(runtime, engine, flags.gpu))?.name;
  // A batch system stops a worker with SIGTERM, and its blocks should then go back at once.
  process.once("SIGTERM", () => process.emit("SIGINT"));
  await withRedis(flags, (connection) => {
    remark(`Working for ${connection.server} on ${say(counted(threads, "thread"))}. Ctrl-C stops.`);
    if (adapter) remark(`Plain counts go to the GPU ${adapter}.`);
    return work(
      runtime,
      connection,
      { name: `${hostname()}:${process.pid}`, threads },
      { signal, engine, gpu: flags.gpu, onNotice: remark },
    );
  });
}

export async function statusCommand(flags: ClusterFlags): Promise<void> {
  const status = await withRedis(flags, (connection) => clusterStatus(new ClusterStore(connection)));
  if (flags.json) return print(toJson(status));
  const { workers, counts } = status;
  const lines = [
    `${say(counted(workers.length, "worker"))}, ${say(counted(threadsOf(workers), "thread"))}`,
    ...workers.map(({ name, threads }) => `  ${name}: ${say(counted(threads, "thread"))}`),
    ...(counts.length === 0 ? ["No count has been submitted."] : counts.map(countLine)),
  ];
  await print(`${lines.join("\n")}\n`);
}

function countLine({ job, done, count, unitsPerSecond, secondsLeft }: CountStatus): string {
  if (count !== undefined) return `${job}: finished, ${grouped(count)}`;
  const pace =
    secondsLeft === undefined
      ? "waiting for a worker's first result"
      : `${Number(unitsPerSecond!.toPrecision(3))} units a second, ${say(roughTime(secondsLeft))} left`;
  return `${job}: ${(Math.floor(done * 1000) / 10).toFixed(1)}% done, ${pace}`;
}

async function withRedis<Result>(
  { redis: address }: ClusterFlags,
  use: (connection: RedisConnection) => Promise<Result>,
): Promise<Result> {
  if (address === undefined)
    throw new QueensError("bad-input", "Name the Redis with --redis redis://host:port, or in QUEENS_REDIS.");
  const connection = await connect(address, remark);
  try {
    return await use(connection);
  } finally {
    connection.redis.disconnect();
  }
}
