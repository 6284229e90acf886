export { browserHost as hostAt } from "../worker/browser/host.js";
