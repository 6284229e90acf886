import { QueensError } from "./errors.js";
import { quote } from "./whole-number.js";

/** `name` is what the time is, as the start of a sentence. */
export function parseSeconds(text: string, name: string): number {
  const seconds = /^\s*(\d+\.?\d*|\.\d+)\s*s?\s*$/.test(text) ? Number.parseFloat(text) : 0;
  checkSeconds(seconds, name, quote(text));
  return seconds;
}

export function checkSeconds(seconds: number, name: string, shown = String(seconds)): void {
  if (seconds > 0) return;
  throw new QueensError("bad-input", `${name} ${shown} is not a number of seconds above 0, such as 0.5 or 10.`);
}
