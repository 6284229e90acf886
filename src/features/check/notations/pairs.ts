// Boards whose queens are given one by one: as (row, column) pairs, or as a column on each line.

import { message } from "../../../text/index.js";
import { type Fragment, lineOf } from "./fragments.js";
import { afterLabel } from "./numbers.js";
import { type Dialect, type Notation, shows } from "./reader.js";
import { sentenceParsers } from "./sentences.js";
import { type Add, type Parse, squareBySquare } from "./squares.js";

const PAIR = /(?<![\d.])(-?\d+) ?[,:] ?(-?\d+)(?!\d|\.\d)/g;
/** Two numbers, with at most a word before each. */
const LONE_PAIR =
  /^\s*(?:["']?\p{L}+["']?[\s:=]*)?(-?\d+)[\s,;:>.-]*?[\s,;:](?:["']?\p{L}+["']?[\s:=]*)?(-?\d+)[\s,;]*$/u;
const MAX_LONE_LENGTH = 60;

/** Prolog's 1/3 or 1-3, in a list of their own. */
const JOINED_PAIRS = /^[\s,;]*\d+ ?[/-] ?\d+(?:[\s,;]+\d+ ?[/-] ?\d+){2}/;
const JOINED_PAIR = /(\d+) ?[/-] ?(\d+)/g;
/** A solver's model: q3 = 5, or x[3] -> 5. */
const VARIABLE = /[\p{L}_][[(]?(\d+)[\])]?"? ?(?:=|->|:) ?(\d+)\b/gu;
/** A search's log has squares too, and they make no boards. */
const UNDOING = /remov|backtrack|undo|retreat/i;
const THREE_IN_A_ROW = /\d( ?, ?)\d+\1\d/;

export const pairsNotation: Notation = {
  name: "pairs",
  description: message("notation_pairs"),
  hasBase: true,
  study(sample, isChosen) {
    const dialect = (parser: () => Parse, isLoose = true): Dialect => ({
      isLoose,
      reader: (n, emit) => squareBySquare(n, emit, parser()),
    });
    const isPlain =
      isChosen ||
      sample.some(({ text }) => text.length < MAX_LONE_LENGTH && LONE_PAIR.test(text)) ||
      shows(sample, /\d,\d+[ ;]+\d+,\d|\d: ?\d+, ?\d+:/);
    return [
      ...(isPlain ? [dialect(() => addPairs, !isChosen && shows(sample, UNDOING))] : []),
      ...(shows(sample, JOINED_PAIRS) ? [dialect(() => addJoinedPairs, false)] : []),
      ...(shows(sample, /(?:=|->|:) ?\d/) ? [dialect(() => eachLineOnce(addVariables))] : []),
      ...sentenceParsers(sample).map((parse) => dialect(() => eachLineOnce(parse))),
    ];
  },
};

export const stackedNotation: Notation = {
  name: "stacked",
  description: message("notation_stacked"),
  hasBase: true,
  hasLoneNumbers: true,
  study(sample, isChosen) {
    const isColumn = (text: string): boolean => /^\s*\d+[\s,;]*$/.test(text);
    if (!isChosen && sample.filter(({ text }) => isColumn(text)).length < 4) return [];
    return [
      {
        reader: (n, emit) =>
          squareBySquare(n, emit, ({ text }, add) => isColumn(text) && add(Number.NaN, Number.parseInt(text))),
      },
    ];
  },
};

function addPairs({ text }: Fragment, add: Add): void {
  const lone = text.length < MAX_LONE_LENGTH && (LONE_PAIR.exec(text) ?? LONE_PAIR.exec(afterLabel(text)));
  if (lone) return add(Number(lone[1]), Number(lone[2]));
  const list = /^[^:]*\p{L}[^:]*:/u.test(text.slice(0, MAX_LONE_LENGTH)) ? text.slice(text.indexOf(":") + 1) : text;
  if (!/[\p{L}/]/u.test(list) && !THREE_IN_A_ROW.test(list.slice(0, MAX_LONE_LENGTH))) addMatches(list, PAIR, add);
}

function addJoinedPairs({ text }: Fragment, add: Add): void {
  const list = afterLabel(text);
  if (JOINED_PAIRS.test(list)) addMatches(list, JOINED_PAIR, add);
}

function addVariables(text: string, add: Add): void {
  addMatches(text, VARIABLE, add);
}

function addMatches(text: string, pattern: RegExp, add: Add): void {
  for (const [, row, column] of text.matchAll(pattern)) add(Number(row), Number(column));
}

/** Brackets may lie within a name or a sentence. A list that fills several lines is one fragment, and is read as that. */
function eachLineOnce(parse: (text: string, add: Add) => void): Parse {
  let last: Fragment | undefined;
  return (fragment, add) => {
    const line = lineOf(fragment);
    const isLonger = fragment.text.length > line.length;
    if (isLonger || fragment.line !== last?.line) parse(isLonger ? fragment.text : line, add);
    last = fragment;
  };
}
