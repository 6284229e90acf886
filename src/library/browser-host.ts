export { browserHost as host } from "../workers/browser/host.js";
