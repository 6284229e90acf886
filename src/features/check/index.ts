// A verdict on the boards and the totals that a program printed.

export { check } from "./check.js";
export {
  type Counts,
  type Details,
  type Extras,
  MAX_AUTOMATIC_NUMBERS,
  MAX_AUTOMATIC_TOTAL,
  countsOf,
  detailsOf,
  numberingSeconds,
  withNumbers,
} from "./details.js";
export type { BoardVerdict, Findings } from "./findings.js";
export { NOTATIONS, NOTATION_NAMES, notationNamed } from "./notations/registry.js";
export type { Hints } from "./reading.js";
export { type CheckReport, type FileReport, checkReport, hasFault, sheetOf } from "./report.js";
export {
  boardSentence,
  columnsText,
  coverageSentences,
  diagnosisSentences,
  fileSentence,
  isComplete,
  readingSentences,
  rivalSentence,
  someOf,
  totalsSentences,
  unlistedSentence,
  verdictSentence,
} from "./sentences.js";
