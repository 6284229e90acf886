export { nodeHost as host } from "../workers/node/host.js";
