// A count on many machines, through Redis.

export { type RedisConnection, connect } from "./connection.js";
export { type CountStatus, clusterStatus } from "./status.js";
export { ClusterStore, threadsOf } from "./store.js";
export { submit } from "./submit.js";
export { work } from "./work.js";
