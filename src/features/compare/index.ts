// Timing the engines against each other.

export { type CompareProgress, type Comparison, ROUNDS, compare, overallProgress } from "./compare.js";
export { type Finding, dropSentence, findingsOf, pairOf, verdictOf } from "./findings.js";
export { type Entrant, type Measurement, isSameEntrant, labelOf } from "./measurement.js";
export { type Machine, csvReport, jsonReport } from "./report.js";
export { type CompareRequest, checkRequest, parseBudget, parseEngines } from "./request.js";
