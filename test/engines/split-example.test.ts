// Holds the numbers and the picture of docs/colour-split.md to real computations.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fullSet, setsIn, sizeOf } from "../../src/board/index.js";
import { layersOf } from "../../src/engines/split/layers.js";
import { columnTermsOf } from "../../src/engines/split/plain/column-terms.js";
import { shapeOf } from "../../src/engines/split/plain/row-choices.js";
import { runsOf } from "../../src/engines/split/plain/runs.js";
import { TilePlan } from "../../src/engines/split/plain/tile-plan.js";
import { fillsColumns } from "../../src/engines/split/row-set/row-set.js";
import { plainColourCount, plainSolutions } from "../support/plain.js";
import { COUNTS } from "../support/published.js";

const PAGE = readFileSync("docs/colour-split.md", "utf8");
const N = 7;
const FILES = [..."abcdefg"];
const ALL = fullSet(N);
const SETS = Array.from({ length: ALL + 1 }, (_, set) => set);
const WHITE_ROWS = 0b1001001;

const sum = (numbers) => numbers.reduce((total, it) => total + it, 0);
const white = (rows, columns) => plainColourCount(N, rows, columns, 0);
const black = (rows, columns) => plainColourCount(N, rows ^ ALL, columns ^ ALL, 1);
const filesIn = (set) => FILES.filter((_, column) => (set >> column) & 1).join("");
const squareOf = (name) => [N - Number(name[1]), FILES.indexOf(name[0])];

/** The cells of the table whose first heading this is, without the headings. */
function tableUnder(heading) {
  const lines = PAGE.split("\n\n")
    .find((block) => block.startsWith(`| ${heading} `))
    .split("\n");
  return lines.slice(2).map((line) => line.split(/ *\| */).slice(1, -1));
}

test("the example's table has every choice of files that either colour can fill", () => {
  const lines = SETS.filter((set) => sizeOf(set) === sizeOf(WHITE_ROWS))
    .map((set) => [set, white(WHITE_ROWS, set), black(WHITE_ROWS, set)])
    .filter(([, whites, blacks]) => whites + blacks > 0)
    .map(([set, whites, blacks]) => [filesIn(set), whites, filesIn(set ^ ALL), blacks, whites * blacks].map(String));
  expect(tableUnder("White's files")).toEqual(lines.toSorted());
});

test("the example's choices of ranks add up to all the solutions", () => {
  const sums = SETS.filter((rows) => fillsColumns(N, rows)).map((rows) =>
    sum(SETS.map((columns) => white(rows, columns) * black(rows, columns))),
  );
  const giving = (solutions) => sums.filter((it) => it === solutions).length;
  expect(PAGE.replaceAll("\n", " ")).toContain(
    `Of the ${sums.length} choices of ranks, ${giving(4)} give 4 solutions, ${giving(2)} give 2, ` +
      `and ${giving(0)} give none. That makes ${plainSolutions(N).length},`,
  );
  expect(4 * giving(4) + 2 * giving(2)).toBe(plainSolutions(N).length);
});

test("the picture shows the example's solutions, each made of the halves above it and beside it", () => {
  const boards = readFileSync("docs/colour-split.svg", "utf8")
    .split('class="board"')
    .slice(1)
    .map((board) =>
      [...board.matchAll(/#(white|black)" x="(\d)" y="(\d)"/g)].map(([, colour, x, y]) => [colour, +x, +y]),
    );
  const [blacks, whites, wholes] = [boards.slice(0, 2), boards.slice(2, 4), boards.slice(4)];
  expect(wholes).toEqual(whites.flatMap((half) => blacks.map((other) => [...half, ...other])));
  expect(wholes.flat().every(([colour, x, y]) => (colour === "white") === ((x + y) % 2 === 0))).toBe(true);

  const drawn = wholes.map((queens) => queens.toSorted((a, b) => a[2] - b[2]).map(([, x]) => x));
  const solutions = plainSolutions(N).filter((board) => board.every((x, y) => (x + y) % 2 !== ((WHITE_ROWS >> y) & 1)));
  expect(drawn.toSorted()).toEqual(solutions);
});

test("the example's join marks the pairs that share no diagonal", () => {
  const fit = ([y, x], [row, column]) => x !== column && Math.abs(y - row) !== Math.abs(x - column);
  const qList = [..."aceg"]
    .flatMap((top) => [..."aceg"].map((bottom) => [`${top}7`, `${bottom}1`]))
    .filter(([top, bottom]) => fit(squareOf(top), squareOf(bottom)));
  const bitsOf = (name) => qList.map((entry) => Number(entry.every((it) => fit(squareOf(it), squareOf(name)))));
  const [, drawing] = /```text\n(Q:[^]*?)\n```/.exec(PAGE);
  expect(drawing.split("\n").map((line) => line.trim().split(/ +/).join(" "))).toEqual([
    `Q: ${qList.map(([top]) => top).join(" ")}`,
    qList.map(([, bottom]) => bottom).join(" "),
    ...["b4", "d4", "f4"].map((name) => `P: ${name} ${bitsOf(name).join(" ")}`),
  ]);
});

test("the products that the page gives for larger boards are those of every choice of rows and columns", () => {
  for (const [n, solutions, products] of tableUnder("n")) {
    expect(solutions).toBe(COUNTS[n].toLocaleString("en"));
    // On an even board, a layer that is not balanced stands for two: either colour may be the first.
    const inLayers = layersOf(Number(n)).map((it) => (it.balanced ? 1 : 2) * columnChoicesOf(it) ** 2);
    expect(products).toBe(sum(inLayers).toLocaleString("en"));
  }
});

function columnChoicesOf({ qFamilies, pFamilies }) {
  return setsIn(qFamilies) * setsIn(pFamilies);
}

test("the work that each symmetry leaves at n = 20 is that of the real plan", { tags: "slow" }, () => {
  const plan = new TilePlan(20);
  const work = Array.from({ length: 5 }, () => ({ cells: 0, products: 0 }));
  const add = (step, cells, products) => {
    work[step].cells += cells;
    work[step].products += products;
  };
  const byStripe = new Map();
  for (const { stripe, choices } of plan.choicesIn([{ from: 0, to: plan.units }])) {
    byStripe.set(stripe, [...(byStripe.get(stripe) ?? []), choices]);
  }
  for (const [stripe, units] of byStripe) {
    const choices = units.flat();
    const images = sum(choices.map(({ weight }) => weight));
    const all = columnChoicesOf(stripe.layer);
    add(0, 2 * images * all, images * all);
    add(1, 2 * choices.length * all, choices.length * all);

    const { qSets, pSets, layouts } = columnTermsOf(stripe);
    const columns = qSets.length * pSets.length;
    add(2, 2 * choices.length * columns, choices.length * columns);

    const runs = units.flatMap((unit) => runsOf(plan.n, unit));
    const tables = [0, 1].map((colour) => tablesFilled(runs.map(({ rows }) => rows[colour])));
    add(3, sum(tables) * columns, runs.length * columns);

    const inPanels = layouts.map(({ panels }) => sum(panels.map(({ q, p }) => q.count * p.count)));
    add(4, tables[0] * inPanels[0] + tables[1] * inPanels[1], runs.length * columns);
  }
  const millions = (count) => Math.round(count / 1e6).toLocaleString("en");
  expect(tableUnder("with").map(([, ...figures]) => figures)).toEqual(
    work.map(({ cells, products }) => [millions(cells), millions(products)]),
  );
});

/** As in `ColourTable.fill`, a table that stood alone serves again if the next rows have its shape. */
function tablesFilled(runs) {
  const isKept = (index) => runs[index - 1]?.length === 1 && shapeOf(runs[index - 1][0]) === shapeOf(runs[index][0]);
  return sum(runs.map((summands, index) => summands.length - Number(isKept(index))));
}
