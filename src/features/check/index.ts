// A verdict on the boards that a program printed.

export { check, parseBase } from "./check.js";
export {
  type Completeness,
  type Details,
  type Extras,
  MAX_AUTOMATIC_NUMBERS,
  completenessOf,
  detailsOf,
  numberingSeconds,
  withNumbers,
} from "./details.js";
export type { BoardVerdict, Findings } from "./findings.js";
export { NOTATIONS, NOTATION_NAMES } from "./notations/registry.js";
export type { Hints } from "./reading.js";
export { type CheckReport, checkReport } from "./report.js";
export {
  boardSentence,
  completenessSentences,
  isComplete,
  readingSentence,
  rivalSentence,
  unlistedSentence,
  verdictSentence,
} from "./sentences.js";
