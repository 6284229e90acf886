export { browserHost as host } from "../worker/browser/host.js";
