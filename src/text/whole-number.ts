import { errorFrom } from "./errors.js";
import type { QueensError } from "./queens-error.js";
import { type Param, message } from "./message.js";

export interface Range {
  /** What the number is, as the start of a sentence. */
  readonly name: Param;
  readonly min: bigint;
  readonly max?: bigint;
}

type Cause = "empty" | "fraction" | "not_digits" | "too_long" | "too_small" | "too_large";

const MAX_SHOWN_LENGTH = 30;
const MAX_DIGITS = 100;
/** Threes with one separator throughout: 1,000,000, 1 000 000, 1'000'000 or 1_000_000. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,_'’ ])\d{3}(\1\d{3})*$/;
/** A single point could be a decimal one, so it takes two: 1.000.000. */
const GROUPED_BY_POINTS = /^[+-]?[1-9]\d{0,2}(\.\d{3}){2,}$/;

/** Reads a number as people type it. The error names the cause and the allowed range. */
export function parseWholeNumber(text: string, range: Range): bigint {
  // NFKC turns full-width digits and narrow spaces into plain ones; superscripts must not follow.
  const typed = text.trim();
  const plain = /\p{No}/u.test(typed) ? typed : typed.normalize("NFKC").replace(/^[−–]/, "-");
  if (plain === "") throw refusal(range, "empty", "");
  const digits = GROUPED.test(plain) || GROUPED_BY_POINTS.test(plain) ? plain.replace(/[^\d-]/g, "") : plain;
  if (/^[+-]?\d*[.,]\d+$/.test(digits)) throw refusal(range, "fraction", shorten(typed));
  if (!/^[+-]?\d+$/.test(digits)) throw refusal(range, "not_digits", quote(typed));
  if (digits.length > MAX_DIGITS) throw refusal(range, "too_long", shorten(typed));
  return checkRange(BigInt(digits), shorten(typed), range);
}

export function checkWholeNumber(value: number | bigint, range: Range): void {
  if (typeof value !== "bigint" && !Number.isInteger(value)) {
    throw refusal(range, "fraction", typeof value === "number" ? String(value) : quote(String(value)));
  }
  checkRange(BigInt(value), shorten(String(value)), range);
}

/** Users' text for a message. */
export function quote(text: string): string {
  return `"${printable(shorten(text))}"`;
}

/** With no control characters, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{C}/gu, "\uFFFD");
}

function checkRange(value: bigint, shown: string, range: Range): bigint {
  if (value < range.min) throw refusal(range, "too_small", shown);
  if (range.max !== undefined && value > range.max) throw refusal(range, "too_large", shown);
  return value;
}

function shorten(text: string): string {
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
}

function refusal({ name, min, max }: Range, cause: Cause, shown: string): QueensError {
  const allowed = max === undefined ? message("range_open", { min }) : message("range_closed", { min, max });
  return errorFrom("bad-input", { key: `number_${cause}`, params: { name, shown, allowed } });
}
