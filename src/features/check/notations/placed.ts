// Reads any drawing by where its queens stand in their lines, whatever lies between them: blanks, shading, frames, or
// the other boards of a row of boards. Where all columns differ, the leftmost queen is in the first, and the columns'
// distance divides all others. Where they do not, the board is wrong on any reading.

import { counted, message, quote } from "../../../text/index.js";
import { type Fragment, lineOf } from "./fragments.js";
import { USUAL_QUEENS, withoutRemark } from "./grid-rows.js";
import { type Dialect, type Entry, MIN_TELLING_SIZE, type Reader, lineByLine } from "./reader.js";

interface Row {
  readonly line: number;
  readonly offsets: readonly number[];
}

const FRAGMENTS_STUDIED = 200;
const MARKS_TRIED = 3;
const MAX_ROWS = 2000;
/** Three different letters: a title or a remark, where a mark is no queen. */
const WORD = /(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u;
const NO_QUEEN = /[\s02-9|+─-╿,;:"'.()[\]{}]/;

/** A queen's mark stands in many lines, and seldom in each. */
export function placedDialects(sample: readonly Fragment[]): Dialect[] {
  const tallies = new Map<string, { lines: number; times: number }>();
  for (const [index, fragment] of sample.slice(0, FRAGMENTS_STUDIED).entries()) {
    const marks = fragment.line === sample[index - 1]?.line ? [] : [...drawingIn(lineOf(fragment).slice(0, 400))];
    const isMatrix = marks.every((mark) => !/[2-9]/.test(mark));
    for (const mark of new Set(marks)) {
      if (NO_QUEEN.test(mark) || (mark === "1" && !isMatrix)) continue;
      const { lines, times } = tallies.get(mark) ?? { lines: 0, times: 0 };
      tallies.set(mark, { lines: lines + 1, times: times + marks.filter((other) => other === mark).length });
    }
  }
  const promise = (mark: string): number =>
    (tallies.get(mark)!.lines ** 2 / tallies.get(mark)!.times) * (USUAL_QUEENS.includes(mark) ? 2 : 1);
  return [...tallies.keys()]
    .filter((mark) => tallies.get(mark)!.lines >= MIN_TELLING_SIZE)
    .toSorted((a, b) => promise(b) - promise(a))
    .slice(0, MARKS_TRIED)
    .map((mark) => ({
      detail: message("notation_queen", { mark: quote(mark) }),
      isLoose: true,
      isLastResort: true,
      reader: (_, emit) => placedReader(mark, emit),
    }));
}

function drawingIn(line: string): string {
  const drawing = withoutRemark(line).toUpperCase();
  const isBullet = drawing.length < line.length && drawing.trim().length === 1;
  return isBullet || WORD.test(drawing) ? "" : drawing;
}

function placedReader(mark: string, emit: (entry: Entry) => void): Reader {
  let rows: Row[] = [];
  const end = (): void => {
    if (rows.length > 1) boardsIn(rows).forEach(emit);
    rows = [];
  };
  const take = (text: string, line: number): boolean => {
    const drawing = drawingIn(text);
    const offsets: number[] = [];
    for (let at = drawing.indexOf(mark); at >= 0; at = drawing.indexOf(mark, at + 1)) offsets.push(at);
    const isApart = rows.length > 1 && line - rows.at(-1)!.line > rows[1].line - rows[0].line;
    if (drawing === "" || (offsets.length > 0 && (isApart || rows.length === MAX_ROWS))) end();
    return offsets.length > 0 && rows.push({ line, offsets }) > 0;
  };
  return lineByLine(take, end);
}

/** Most rows have one queen for each board that stands side by side. In the others, a queen goes to the nearest board. */
function boardsIn(rows: readonly Row[]): Entry[] {
  const abreast = rows.map(({ offsets }) => offsets.length).toSorted((a, b) => a - b)[rows.length >> 1];
  const regular = rows.filter(({ offsets }) => offsets.length === abreast);
  const middles = regular[0].offsets.map(
    (_, board) => regular.reduce((sum, { offsets }) => sum + offsets[board], 0) / regular.length,
  );
  const nearest = (offset: number): number =>
    middles.reduce(
      (best, middle, board) => (Math.abs(middle - offset) < Math.abs(middles[best] - offset) ? board : best),
      0,
    );
  const boards = middles.map((_, board) =>
    rows.map(({ line, offsets }) => ({
      line,
      offsets: offsets.length === abreast ? [offsets[board]] : offsets.filter((offset) => nearest(offset) === board),
    })),
  );
  return boards.flatMap(entriesOf).toSorted((a, b) => a.line - b.line);
}

/** Boards may follow each other with no gap. */
function entriesOf(rows: readonly Row[]): Entry[] {
  const offsets = rows.flatMap((row) => row.offsets);
  const left = offsets.reduce((a, b) => Math.min(a, b));
  const pitch = offsets.reduce((divisor, offset) => greatestDivisor(divisor, offset - left), 0) || 1;
  const width = (offsets.reduce((a, b) => Math.max(a, b)) - left) / pitch + 1;
  const size = width >= MIN_TELLING_SIZE && rows.length % width === 0 ? width : rows.length;
  return Array.from({ length: rows.length / size }, (_, board) => {
    const own = rows.slice(board * size, (board + 1) * size);
    return {
      line: own[0].line,
      size: Math.max(size, width),
      rows: own.flatMap((row, index) => row.offsets.map(() => index)),
      columns: own.flatMap((row) => row.offsets.map((offset) => (offset - left) / pitch)),
      isSquare: width <= size,
      flaw:
        width > size
          ? message("flaw_shape", { rows: counted(size, "row"), squares: counted(width, "square") })
          : undefined,
    };
  });
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
