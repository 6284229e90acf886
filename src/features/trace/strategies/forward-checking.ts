import { type Rule, topmost } from "../tree/frontier.js";

/** Rows go from the top. A placement that leaves an empty row with no free square is a dead end. */
export const FORWARD_CHECKING: Rule = { looksAhead: true, choose: topmost };
