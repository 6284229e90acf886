// A count on many machines, through Redis.

export { dropSums, forgetCount, stopCount } from "./cancel.js";
export { type Cluster, withCluster } from "./cluster.js";
export { threadsOf } from "./roster.js";
export { type CountStatus, clusterStatus } from "./status.js";
export { submit, wasForgotten } from "./submit.js";
export { work } from "./work.js";
