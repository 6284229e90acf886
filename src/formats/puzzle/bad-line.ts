import { QueensError } from "../../text/errors.js";

/** `cause` is a sentence without its capital and its full stop. */
export function badLine(line: number, cause: string): QueensError {
  return new QueensError("bad-input", `Line ${line}: ${cause}.`);
}
