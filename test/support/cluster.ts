// A real Redis for one test, with workers and submitters in this process. Tests that use it may run concurrently.

import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { expect } from "vitest";
import { startRedis } from "../../scripts/redis.js";
import { engineNamed } from "../../src/engines/registry.js";
import { unitsDoneIn } from "../../src/features/count/checkpoint/checkpoint.js";
import { clusterStatus, submit, withCluster, work } from "../../src/features/count/cluster/index.js";
import { count } from "../../src/features/count/count.js";
import { cancelled } from "../../src/text/index.js";
import { MAIN, eventually, start } from "./cli.js";
import { newRuntime } from "./hosts.js";

/** A count of this size has many blocks, and takes little time. */
export const N = 14;

export const answer = (total) => ({ status: 0, stdout: `${total}\n` });

/** The finished checkpoint of a count that uses no cluster. */
export async function countedHere(request) {
  let last;
  await count(newRuntime(), { ...request, threads: 1 }, { onCheckpoint: (checkpoint) => (last = checkpoint) });
  return last;
}

/** `settings` are those of Redis. */
export async function cluster({ onTestFinished }, settings) {
  const folder = mkdtempSync(join(tmpdir(), "queens-test-"));
  const server = await startRedis(folder, { persists: false, ...settings });
  const redis = new Redis(server.url, { maxRetriesPerRequest: null, retryStrategy: () => 50 }).on("error", () => {});
  const stops = [];
  onTestFinished(async () => {
    await Promise.all(stops.map((stop) => stop()));
    redis.disconnect();
    await server.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  const use = (action, url = server.url) => withCluster(url, { waits: false, onNotice: () => {} }, action);

  /** Runs until it is stopped or killed. `ended` gives its result or its error, and `notices` has their keys. */
  function begin(url, action) {
    const controller = new AbortController();
    const notices = [];
    const onNotice = ({ key }) => notices.push(key);
    let link;
    const ended = withCluster(url, { waits: true, onNotice }, (opened) => {
      link = opened.connection.redis;
      if (controller.signal.aborted) throw cancelled();
      return action(opened, { signal: controller.signal, onNotice });
    }).catch((error) => error);
    const stop = () => (controller.abort(), ended);
    // Redis hears no more of it, as of a process that was killed.
    const kill = () => (link?.disconnect(), void controller.abort());
    stops.push(kill);
    return { ended, notices, stop, kill };
  }

  const gate = { before: Infinity, moved: new EventEmitter().setMaxListeners(0) };
  /** From now on, workers count only the blocks that begin before this unit. */
  const allow = (before) => {
    gate.before = before;
    gate.moved.emit("move");
  };

  /** `gpu` stands in for a GPU: it is given a function that counts the block, and returns the reply. */
  function worker({ threads = 1, url = server.url, gpu, machine } = {}) {
    const runtime = newRuntime();
    const run = runtime.counting.run.bind(runtime.counting);
    const counted = [];
    runtime.counting.run = async (name, task, options) => {
      while (task.range.from >= gate.before)
        await once(gate.moved, "move", { signal: options.signal }).catch(() => Promise.reject(cancelled()));
      counted.push(task.range);
      return run(name, task, { ...options, threads: 1 });
    };
    runtime.gpu.run = async (name, task, options) =>
      name === "adapter" ? { name: "Acme" } : gpu(() => run(name, { ...task, engine: "split" }, options), task);
    const means = {
      name: `worker ${stops.length}`,
      threads,
      machine,
      engine: engineNamed(gpu ? "split-gpu" : "split"),
    };
    return { counted, ...begin(url, (opened, options) => work(runtime, opened, { ...means, ...options })) };
  }

  function submitter(request = { n: N }, { url = server.url, ...more } = {}) {
    const saved = { checkpoint: undefined };
    const onCheckpoint = (checkpoint) => (saved.checkpoint = checkpoint);
    const run = begin(url, (opened, options) =>
      submit(newRuntime(), opened, request, { ...options, ...more, onCheckpoint }),
    );
    const hasSaved = (units) => eventually(() => expect(unitsDoneIn(saved.checkpoint)).toBe(units));
    return { ...run, saved, hasSaved };
  }

  /** Starts the command line, with this Redis in QUEENS_REDIS and a data folder of the test's own. */
  function queens(...args) {
    const env = { ...process.env, QUEENS_REDIS: server.url, XDG_DATA_HOME: folder, HOME: folder, LOCALAPPDATA: folder };
    const run = start(process.execPath, [MAIN, ...args], { env });
    stops.push(() => (run.child.kill("SIGKILL"), run.ended));
    return run;
  }

  /** A way to Redis on which `relay(client, server)` passes the data on. Gives its address. */
  async function proxy(relay) {
    const listener = createServer((client) => {
      const upstream = connect(Number(new URL(server.url).port), "127.0.0.1");
      client.on("error", () => {}).on("close", () => upstream.destroy());
      upstream.on("error", () => {}).on("close", () => client.destroy());
      relay(client, upstream);
    }).listen(0, "127.0.0.1");
    stops.push(() => void listener.close());
    await once(listener, "listening");
    return `redis://127.0.0.1:${listener.address().port}`;
  }

  const counts = async () => (await use(clusterStatus)).counts;
  return { folder, server, redis, use, allow, worker, submitter, queens, proxy, counts };
}
