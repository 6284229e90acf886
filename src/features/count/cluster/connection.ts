// The link to Redis. BullMQ and ioredis are optional, so they load only here, and only when a cluster is used.

import type * as BullMq from "bullmq";
import type { Redis } from "ioredis";
import { type Message, type QueensError, badInput, causeOf, errorOf, message, messageOf } from "../../../text/index.js";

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

/** The refusals that waiting will not mend, by how Redis words them. */
const LASTING: readonly (readonly [RegExp, Message])[] = [
  [/\bOOM\b/, message("redis_full")],
  [/\b(CROSSSLOT|MOVED|CLUSTERDOWN)\b/, message("redis_is_cluster")],
  [/\b(NOAUTH|WRONGPASS)\b/, message("redis_password")],
  [/\bNOPERM\b|can't (run|access)|unknown (Redis )?command/i, message("redis_forbids")],
  [/\bREADONLY\b/, message("redis_read_only")],
  [/\bMISCONF\b/, message("redis_cannot_save")],
  [/\bWRONGTYPE\b/, message("redis_foreign_key")],
];

/** The error to end with, if Redis refused a command for a reason that will last. */
export function lastingFailure(error: unknown, server: string): QueensError | undefined {
  const cause = LASTING.find(([pattern]) => pattern.test(messageOf(error)))?.[1];
  return cause && errorOf("failed", "redis_unusable", { server, cause });
}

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
  // ioredis knows the scheme in lower case only, and names no server of its own accord. An address is no name.
  const servername = /^[\d.]+$|^\[/.test(url.hostname) ? undefined : url.hostname;
  const redis = new ioredis.Redis(url.href, {
    ...(url.protocol === "rediss:" && { tls: { servername } }),
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  await new Promise((resolve, reject) => {
    const refuse = (error: unknown): void => {
      redis.disconnect();
      const cause = CAUSES[(error as { code?: string }).code ?? ""] ?? causeOf(error);
      reject(lastingFailure(error, server) ?? errorOf("failed", "redis_unusable", { server, cause }));
    };
    const timer = setTimeout(() => refuse({ code: "ETIMEDOUT" }), CONNECT_MS);
    const onError = (error: unknown): void => (clearTimeout(timer), refuse(error));
    redis.on("error", () => {}).once("error", onError);
    redis.once("ready", () => (clearTimeout(timer), resolve(redis.off("error", onError))));
  });

  // From INFO, as a hosted Redis allows no CONFIG.
  const info = await redis.info().catch(() => "");
  if (/^cluster_enabled:1/m.test(info)) {
    redis.disconnect();
    throw errorOf("failed", "redis_unusable", { server, cause: message("redis_is_cluster") });
  }
  const policy = /^maxmemory_policy:((?:allkeys|volatile)\S+)/m.exec(info)?.[1];
  if (policy) onNotice(message("redis_evicts", { server, policy }));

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
