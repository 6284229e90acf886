// A verdict on the boards and the totals that a program printed.

export { check } from "./check.js";
export * from "./details.js";
export type { BoardVerdict, Findings } from "./findings.js";
export type { Cause } from "./judge/diagnosis.js";
export { type Outcome, type Verdict, outcomeOf } from "./outcome.js";
export { type Hints, NOTATIONS, NOTATION_NAMES, notationNamed } from "./read/claims.js";
export { type CheckReport, type FileReport, STATUS_OF, checkReport, sheetOf } from "./report.js";
export * from "./sentences.js";
export { reportsCrash } from "./vocabulary.js";
