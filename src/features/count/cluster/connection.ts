// The link to Redis. BullMQ and ioredis are optional, so they load only here, and only when a cluster is used.

import type * as BullMq from "bullmq";
import type { Redis } from "ioredis";
import { type Message, badInput, errorOf, message, messageOf } from "../../../text/index.js";

export interface RedisConnection {
  readonly bullmq: typeof BullMq;
  readonly redis: Redis;
  /** Host and port. The address itself may hold a password. */
  readonly server: string;
}

const CONNECT_MS = 5000;
const RETRY_MS = 500;
const CAUSES: Readonly<Record<string, Message | undefined>> = {
  ECONNREFUSED: message("redis_closed"),
  ENOTFOUND: message("redis_no_host"),
  EAI_AGAIN: message("redis_no_host"),
  ETIMEDOUT: message("redis_silent"),
};

/** The first attempt must succeed. After that, commands wait for a Redis that has gone away, and `onNotice` is told. */
export async function connect(address: string, onNotice: (notice: Message) => void): Promise<RedisConnection> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (
    !url ||
    !/^rediss?:$/.test(url.protocol) ||
    url.hostname === "" ||
    !/^(\/\d*)?$/.test(url.pathname) ||
    /%(?![\da-f]{2})/i.test(address)
  ) {
    throw badInput("redis_bad_address");
  }
  const server = `${url.hostname}:${url.port || 6379}`;
  const [bullmq, ioredis] = await Promise.all([import("bullmq"), import("ioredis")]).catch(() => {
    throw errorOf("failed", "redis_no_packages");
  });
  const redis = new ioredis.Redis(address, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  await new Promise((resolve, reject) => {
    const refuse = (error: unknown): void => {
      redis.disconnect();
      const isRefusal = /NOAUTH|WRONGPASS/.test(messageOf(error));
      const cause = isRefusal
        ? message("redis_password")
        : (CAUSES[(error as { code?: string }).code ?? ""] ?? messageOf(error));
      reject(errorOf("failed", "redis_unusable", { server, cause }));
    };
    const timer = setTimeout(() => refuse({ code: "ETIMEDOUT" }), CONNECT_MS);
    const onError = (error: unknown): void => (clearTimeout(timer), refuse(error));
    redis.on("error", () => {}).once("error", onError);
    redis.once("ready", () => (clearTimeout(timer), resolve(redis.off("error", onError))));
  });

  let isAway = false;
  redis.on("reconnecting", () => {
    if (!isAway) onNotice(message("redis_away", { server }));
    isAway = true;
  });
  redis.on("ready", () => {
    if (isAway) onNotice(message("redis_back"));
    isAway = false;
  });
  return { bullmq, redis, server };
}
