import { type Message, QueensError, causeOf, errorOf } from "../../../text/index.js";
import { type RedisConnection, connect, lastingFailure } from "./connection.js";
import { Dispatcher } from "./dispatcher.js";
import { Roster } from "./roster.js";
import { CountStore } from "./store.js";

export interface Cluster {
  readonly connection: RedisConnection;
  readonly store: CountStore;
  readonly roster: Roster;
  readonly dispatcher: Dispatcher;
}

/** Uses the cluster at this address. Whatever Redis refuses comes out as a sentence with the cause. */
export async function withCluster<Result>(
  address: string,
  onNotice: (notice: Message) => void,
  use: (cluster: Cluster) => Promise<Result>,
): Promise<Result> {
  const connection = await connect(address, onNotice);
  const { redis, server } = connection;
  try {
    const [store, roster] = [new CountStore(connection), new Roster(connection)];
    return await use({ connection, store, roster, dispatcher: new Dispatcher(connection, store, roster) });
  } catch (error) {
    if (error instanceof QueensError) throw error;
    throw lastingFailure(error, server) ?? errorOf("failed", "redis_unusable", { server, cause: causeOf(error) });
  } finally {
    redis.disconnect();
  }
}
