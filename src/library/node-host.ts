export { nodeHost as host } from "../worker/node/host.js";
