// Rounds times and ratios to the digits that their spread supports. The sentences judge by these rounded figures, so
// that a reader can check each one against what is shown.

import { type Message, message } from "../../text/index.js";
import type { Spread } from "./measurement.js";

/** A range, rounded outwards. It has a value only if it is narrow enough to support two digits. */
export interface Figure {
  readonly value?: number;
  readonly low: number;
  readonly high: number;
}

/** A value is given if its range spans at most so many steps of its second digit. */
const MAX_STEPS = 5;

export function figureOf(value: number, low: number, high: number): Figure {
  const isWide = high > 2 * low;
  // One digit is enough for the ends of a wide range, but "1" would stand for anything up to twice as much.
  const stepAt = (end: number): number => secondDigitOf(end) * (isWide && end >= 20 * secondDigitOf(end) ? 10 : 1);
  const ends = { low: roundTo(stepAt(low), low, Math.floor), high: roundTo(stepAt(high), high, Math.ceil) };
  const step = secondDigitOf(value);
  return tidy(ends.high - ends.low) <= tidy(MAX_STEPS * step)
    ? { value: roundTo(step, value, Math.round), ...ends }
    : ends;
}

/** Other programs only ever add to a time, so the range reaches down by the share that they took. */
export function undisturbed({ medianMs, lowMs, highMs, busyShare = 0 }: Spread): Spread {
  return { medianMs, lowMs: lowMs * (1 - busyShare), highMs };
}

export function timeFigure(spread: Spread): Figure {
  const { medianMs, lowMs, highMs } = undisturbed(spread);
  return figureOf(medianMs, lowMs, highMs);
}

/** A figure as the parameters of a message, which chooses its text by `form`. */
export function figureParams(figure: Figure, unit = 1): Record<"form" | "value" | "low" | "high", string> {
  const { value, low, high } = figure;
  const digits = { minimumSignificantDigits: high > 2 * low ? 1 : 2, maximumSignificantDigits: 2 };
  const text = (amount: number): string => (amount / unit).toLocaleString("en-US", digits);
  return {
    form: value === undefined ? "range" : "value",
    value: value === undefined ? "" : text(value),
    low: text(low),
    high: text(high),
  };
}

/** A measured time as its range, as in "12 to 14 ms". Rounded medians would not divide to the ratio that is shown. */
export function timeOf(spread: Spread): Message {
  const figure = timeFigure(spread);
  const isLong = figure.low >= 1000;
  const form = figure.low === figure.high ? "value" : "range";
  return message("compare_time", { ...figureParams(figure, isLong ? 1000 : 1), form, unit: isLong ? "s" : "ms" });
}

/** A time that has no spread, to one digit. */
export function looseTime(ms: number): Message {
  const rounded = Number(ms.toPrecision(1));
  return message("about", { amount: rounded < 1000 ? `${rounded} ms` : `${rounded / 1000} s` });
}

/** What one step of a number's second digit is worth. */
function secondDigitOf(amount: number): number {
  return amount > 0 ? 10 ** (Math.floor(Math.log10(amount)) - 1) : 0;
}

function roundTo(step: number, amount: number, round: (steps: number) => number): number {
  return step === 0 ? 0 : tidy(step * round(tidy(amount / step)));
}

/** Removes the error of binary fractions, by which 1.2 / 0.1 is just under 12. */
function tidy(amount: number): number {
  return Number(amount.toPrecision(12));
}
