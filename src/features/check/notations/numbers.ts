// Tells a line of a board's numbers from a prompt, a title or a total, without knowing any language.

import { type Message, message, quote } from "../../../text/index.js";

export interface Numbers {
  readonly values: Int32Array;
  readonly flaw?: Message;
}

const SEPARATOR = /[\s,;|"']+/;
const NUMBER = /^[-+]?\d+(?:\.0*)?$|^\d(?:\.\d+)?e\+?\d+$/i;
/** What programs print for a row with no queen. */
const GAP = /^(?:[?_.-]|none|null|nil|nan|undefined)$/i;
/** "3.", "3)", "#3" or a bullet, before a board. */
const LINE_NUMBER = /^\s*(?:\d+\.\s|#\d+|[-*•]\s)/;
const REMARK = /(\d[\s,;.]{0,40}\s)(?:\/\/|[#%]\s|<-).*/;
const ONE_GROUPED_NUMBER = /^\s*[1-9]\d?(?:,\d{3})+\s*$/;
/** The longest line that is split into words. */
const MAX_WORDY_LENGTH = 2 ** 20;
const LARGEST = 2 ** 31 - 1;
const [ZERO, NINE] = [0x30, 0x39];

/** What follows a label such as "Solution 3:", "q =" or "3.". */
export function afterLabel(text: string): string {
  const end = Math.max(text.lastIndexOf(":"), text.lastIndexOf("="), text.lastIndexOf(">"), text.lastIndexOf("→"));
  return text.slice(end + 1).replace(LINE_NUMBER, "");
}

/** `expected` is how many numbers a board has, or 0. A board with a slip of the pen is still a board. */
export function numbersIn(written: string, expected: number): Numbers | undefined {
  const line = /[/#<%]/.test(written) ? written.replace(REMARK, "$1") : written;
  const text = afterLabel(line);
  const values = plainNumbers(text);
  const isBare = values !== undefined && text.length === line.length;
  const enough = Math.max(3, Math.min(expected - 1, Math.floor(expected / 2) + 1));
  if (values) {
    if (values.length === 1) return isBare && expected === 1 && values[0] <= 1 ? { values } : undefined;
    return values.length >= (isBare ? 2 : enough) && !(values.length < enough && ONE_GROUPED_NUMBER.test(text))
      ? { values }
      : undefined;
  }
  if (text.length > MAX_WORDY_LENGTH) return withStray(text);
  const words = text.replace(/(?:\/\/|#\s).*/, "").split(SEPARATOR);
  const given = words.filter((word) => word !== "");
  const gap = given.find((word) => !isNumber(word));
  const isUnfinished =
    given.length === expected && given.some(isNumber) && given.every((word) => isNumber(word) || GAP.test(word));
  if (gap !== undefined && isUnfinished) return { values: Int32Array.from(given, Number), flaw: notAColumn(gap) };
  const core = words.slice(words.findIndex(isNumber), words.findLastIndex(isNumber) + 1);
  const strays = core.filter((word) => !isNumber(word));
  const found = core.length - strays.length;
  if (found < enough || 3 * strays.length > found) return undefined;
  const flaw = strays.length > 0 ? notAColumn(strays[0]) : undefined;
  return { values: Int32Array.from(core, (word) => Math.max(-LARGEST, Math.min(LARGEST, Number(word)))), flaw };
}

function notAColumn(word: string): Message {
  return message("flaw_not_column", { word: quote(word) });
}

function isNumber(word: string): boolean {
  return NUMBER.test(word) && Number(word) % 1 === 0;
}

/** A huge line is judged by its start, so that it is not cut into millions of words. */
function withStray(text: string): Numbers | undefined {
  if (!plainNumbers(text.slice(0, 100))) return undefined;
  const values = plainNumbers(text.replace(/[^\d\s,;|"']/g, "0"))!;
  return { values, flaw: notAColumn(/[^\d\s,;|"']+/.exec(text)![0]) };
}

/** The quick way, for a text of digits and separators alone. */
function plainNumbers(text: string): Int32Array | undefined {
  if (/[^\d\s,;|"']/.test(text)) return undefined;
  const values = new Int32Array((text.length + 1) >> 1);
  let [count, value] = [0, -1];
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code >= ZERO && code <= NINE) value = Math.min(LARGEST, Math.max(0, value) * 10 + code - ZERO);
    else if (value >= 0) {
      values[count++] = value;
      value = -1;
    }
  }
  return values.subarray(0, count);
}
