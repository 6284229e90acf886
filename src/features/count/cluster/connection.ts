// The link to Redis. BullMQ and ioredis are optional, so they load only here, and only when a cluster is used.

import type * as BullMq from "bullmq";
import type { Redis } from "ioredis";
import { QueensError, messageOf } from "../../../text/errors.js";

export interface RedisConnection {
  readonly bullmq: typeof BullMq;
  readonly redis: Redis;
  /** Host and port. The address itself may hold a password. */
  readonly server: string;
}

const CONNECT_MS = 5000;
const RETRY_MS = 500;
const CAUSES: Readonly<Record<string, string | undefined>> = {
  ECONNREFUSED: "nothing listens there",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "there is no such host",
  ETIMEDOUT: "it does not answer",
};

/** The first attempt must succeed. After that, commands wait for a Redis that has gone away, and `onNotice` is told. */
export async function connect(address: string, onNotice: (sentence: string) => void): Promise<RedisConnection> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (
    !url ||
    !/^rediss?:$/.test(url.protocol) ||
    url.hostname === "" ||
    !/^(\/\d*)?$/.test(url.pathname) ||
    /%(?![\da-f]{2})/i.test(address)
  ) {
    throw new QueensError(
      "bad-input",
      "The Redis address is none: use redis://host:port, with any password percent-encoded before an @.",
    );
  }
  const server = `${url.hostname}:${url.port || 6379}`;
  const [bullmq, ioredis] = await Promise.all([import("bullmq"), import("ioredis")]).catch(() => {
    throw new QueensError("failed", "A cluster needs two more packages: run npm install bullmq ioredis.");
  });
  const redis = new ioredis.Redis(address, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  await new Promise((resolve, reject) => {
    const refuse = (error: unknown): void => {
      redis.disconnect();
      const isRefusal = /NOAUTH|WRONGPASS/.test(messageOf(error));
      const cause = isRefusal
        ? "it refuses the password, or wants one"
        : (CAUSES[(error as { code?: string }).code ?? ""] ?? messageOf(error));
      reject(new QueensError("failed", `Redis at ${server} cannot be used: ${cause}.`));
    };
    const timer = setTimeout(() => refuse({ code: "ETIMEDOUT" }), CONNECT_MS);
    const onError = (error: unknown): void => (clearTimeout(timer), refuse(error));
    redis.on("error", () => {}).once("error", onError);
    redis.once("ready", () => (clearTimeout(timer), resolve(redis.off("error", onError))));
  });

  let isAway = false;
  redis.on(
    "reconnecting",
    () => void (isAway || ((isAway = true), onNotice(`Redis at ${server} has gone away. Waiting for it.`))),
  );
  redis.on("ready", () => void (isAway && ((isAway = false), onNotice("Redis is back."))));
  return { bullmq, redis, server };
}
