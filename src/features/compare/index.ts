// Times the engines against each other.

export { type Answer, type Search, answersOf, busySentence, costNote, remarksOf, searchName } from "./answers.js";
export { defaultBudget, dropsAt, expectedRunSeconds, expectedSeconds } from "./budget.js";
export { type CompareProgress, compare, overallProgress, shareDone, timeSizes } from "./compare.js";
export { looseTime, timeFigure, timeOf } from "./figures.js";
export { type Finding, gainsOf, pairsAmong } from "./findings.js";
export { type Comparison, type Entrant, type Measurement, entrantsIn, isSameEntrant, sizesIn } from "./measurement.js";
export type { Peer, PeerRun } from "./peer.js";
export { type Machine, csvReport, jsonReport, markdownReport } from "./report.js";
export { type CompareRequest, checkRequest, entrantsOf, parseBudget, parseEngines } from "./request.js";
export { MAX_ROUNDS, ROUNDS } from "./rounds.js";
export { costSentences, dropSentence, gainOf, nameOf, pairOf, roundsOf, secondsOf, verdictOf } from "./sentences.js";
