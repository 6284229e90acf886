import { badInput } from "./errors.js";
import type { Param } from "./message.js";
import { quote } from "./whole-number.js";

/** `name` is what the time is, as the start of a sentence. */
export function parseSeconds(text: string, name: Param): number {
  const seconds = /^\s*(\d+\.?\d*|\.\d+)\s*s?\s*$/.test(text) ? Number.parseFloat(text) : 0;
  checkSeconds(seconds, name, quote(text));
  return seconds;
}

export function checkSeconds(seconds: number, name: Param, shown = String(seconds)): void {
  if (seconds > 0) return;
  throw badInput("not_seconds", { name, shown });
}
