// The link to Redis. BullMQ and ioredis are optional, so they load only here, and only when a cluster is used.

import type * as BullMq from "bullmq";
import type { Redis } from "ioredis";
import {
  type Message,
  type Param,
  QueensError,
  badInput,
  causeOf,
  errorOf,
  message,
  messageOf,
} from "../../../text/index.js";

export interface RedisConnection {
  readonly bullmq: typeof BullMq;
  readonly redis: Redis;
  /** Host and port. The address itself may hold a password. */
  readonly server: string;
}

export interface ConnectOptions {
  /** Whether commands wait for a Redis that has gone away, is frozen or takes no writes. If not, they fail. */
  readonly waits: boolean;
  readonly onNotice: (notice: Message) => void;
}

/** The oldest major version that BullMQ runs on. */
const OLDEST_VERSION = 5;
/** A Redis that owes an answer for this long counts as gone. */
const SILENCE_MS = 5000;
const RETRY_MS = 500;
/** How a server refuses commands while it changes its role. */
const FAILOVER = /\b(READONLY|MASTERDOWN|NOREPLICAS|LOADING)\b/;
const RECONNECT_AND_RESEND = 2;
const CAUSES: Readonly<Record<string, Message | undefined>> = {
  ECONNREFUSED: message("redis_closed"),
  ENOTFOUND: message("redis_no_host"),
  EAI_AGAIN: message("redis_no_host"),
  ETIMEDOUT: message("redis_silent"),
  ECONNRESET: message("redis_hung_up"),
};

/** The refusals that end a command, by how Redis words them. One that waits for Redis never sees READONLY. */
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
  return cause && unusable(server, cause);
}

/** Any error from the use of Redis, as a sentence with its cause. */
export function failureOf(error: unknown, server: string): QueensError {
  if (error instanceof QueensError) return error;
  // ioredis gives these two no code.
  const isSilent = /^(Socket timeout|Connection is closed)/.test(messageOf(error));
  const code = isSilent ? "ETIMEDOUT" : ((error as { code?: string }).code ?? "");
  return lastingFailure(error, server) ?? unusable(server, CAUSES[code] ?? causeOf(error));
}

/** Whether the connection closed in the middle of a batch of commands, which ioredis then does not send again. */
export function wasCutOff(error: unknown): boolean {
  return (error as Error).name === "AbortError";
}

/** Connects to a Redis that Queens can use. The first attempt must succeed. */
export async function connect(address: string, { waits, onNotice }: ConnectOptions): Promise<RedisConnection> {
  const url = parseAddress(address);
  const server = `${url.hostname}:${url.port || 6379}`;
  const [bullmq, ioredis] = await Promise.all([import("bullmq"), import("ioredis")]).catch((error: unknown) => {
    if (/^Cannot find package '(bullmq|ioredis)'/.test(messageOf(error))) throw errorOf("failed", "redis_no_packages");
    throw errorOf("failed", "redis_packages_broken", { cause: causeOf(error) });
  });
  let hasConnected = false;
  let isOut = false;
  const noteOutage = (key: "redis_away" | "redis_not_writable"): void => {
    if (isOut) return;
    isOut = true;
    onNotice(message(key, { server }));
    // Redis is back when it takes a write. This one waits like any other, and changes nothing.
    void redis
      .del("queens:probe")
      .then(() => onNotice(message("redis_back")), ignore)
      .finally(() => (isOut = false));
  };
  // ioredis knows the scheme in lower case only, and names no server of its own accord. An address is no name.
  const servername = /^[\d.]+$|^\[/.test(url.hostname) ? undefined : url.hostname;
  const redis: Redis = new ioredis.Redis(url.href, {
    ...(url.protocol === "rediss:" && { tls: { servername } }),
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    maxRetriesPerRequest: null,
    retryStrategy: () => (waits && hasConnected ? RETRY_MS : null),
    // After a failover the same address may lead to another server, so the command goes over a new connection.
    reconnectOnError: (error) => {
      if (!waits || !hasConnected || !FAILOVER.test(error.message)) return false;
      noteOutage("redis_not_writable");
      return RECONNECT_AND_RESEND;
    },
  });
  redis.on("error", ignore);
  try {
    await new Promise((resolve, reject) => redis.once("ready", resolve).once("error", reject).once("end", reject));
    // A hosted Redis allows no CONFIG, and some forbid INFO too.
    checkServer(await redis.info().catch(() => ""), server, onNotice);
  } catch (error) {
    redis.disconnect();
    throw failureOf(error ?? { code: "ECONNRESET" }, server);
  }
  hasConnected = true;
  redis.on("reconnecting", () => noteOutage("redis_away"));
  return { bullmq, redis, server };
}

function parseAddress(address: string): URL {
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
  return url;
}

/** `info` is the server's reply to INFO. */
function checkServer(info: string, server: string, onNotice: ConnectOptions["onNotice"]): void {
  const version = /^redis_version:([\d.]+)/m.exec(info)?.[1];
  if (version && Number.parseInt(version) < OLDEST_VERSION)
    throw unusable(server, message("redis_too_old", { version, oldest: OLDEST_VERSION }));
  if (/^cluster_enabled:1/m.test(info)) throw unusable(server, message("redis_is_cluster"));
  // The other policies evict only keys that expire, and no sum does.
  const policy = /^maxmemory_policy:(allkeys\S+)/m.exec(info)?.[1];
  if (policy) onNotice(message("redis_evicts", { server, policy }));
}

/** For a failure that each command reports itself. */
function ignore(): void {}

function unusable(server: string, cause: Param): QueensError {
  return errorOf("failed", "redis_unusable", { server, cause });
}
