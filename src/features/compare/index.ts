// Timing the engines against each other.

export { compare } from "./compare.js";
export type { Comparison, Price } from "./comparison.js";
export { type Finding, findingsOf } from "./findings.js";
export { type Capacity, forecast, fullerRequests, shortBudget } from "./forecast.js";
export { markdownReport } from "./markdown.js";
export { type Entrant, type Measurement, entrantsIn, isSameEntrant, labelOf, sizesIn } from "./measurement.js";
export type { Peer, PeerRun } from "./peer.js";
export type { PriceTools } from "./price.js";
export { type Machine, csvReport, jsonReport } from "./report.js";
export { type CompareRequest, checkRequest, parseBudget, parseEngines } from "./request.js";
export { MAX_ROUNDS, ROUNDS } from "./rounds.js";
export {
  answersOf,
  costSentences,
  dropSentence,
  gainOf,
  pairOf,
  priceTable,
  roundsOf,
  verdictOf,
} from "./sentences.js";
export { type CompareProgress, overallProgress, shareDone, timeSizes } from "./sizes.js";
