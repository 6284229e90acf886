import { type Message, QueensError, badInput } from "../../text/index.js";

/** `cause` is a sentence without its capital and its full stop. */
export function badLine(line: number, cause: Message): QueensError {
  return badInput("file_line", { line, cause });
}
