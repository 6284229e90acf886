import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { AnswersModel } from "../../src/page/board/answers-model.js";
import { EditorModel } from "../../src/page/board/editor-model.js";
import { count } from "../../src/features/count/count.js";
import { givenQueens } from "../../src/features/solve/new-puzzle.js";
import { gameOf, isSolution, positionIn, positionOf, valuesOf, withApplied } from "../../src/page/board/puzzle-link.js";
import { closeOn, whole, zoomed } from "../../src/page/large/viewport.js";
import { CountModel } from "../../src/page/count/count-model.js";
import { newRuntime } from "../support/hosts.js";
import { plainCompletions } from "../support/plain.js";
import { puzzles } from "../support/puzzles.js";

const runtime = newRuntime();

test("a link gives back its position, and stays short", () => {
  const crowded = { n: 64, blocks: Array.from({ length: 2000 }, (_, index) => [index >> 5, 2 * (index % 32)]) };
  fc.assert(
    fc.property(puzzles(1, 64), (puzzle) => {
      const values = valuesOf(positionOf(puzzle));
      expect(positionIn(puzzle.n, values)).toEqual(positionOf(puzzle));
      expect(JSON.stringify(values).length).toBeLessThan(800);
    }),
    { examples: [[crowded]] },
  );
  expect(() => positionIn(64, { blocks: valuesOf(positionOf(crowded)).blocks.slice(0, -1) })).toThrow(
    expect.objectContaining({ reason: { key: "link_bad_squares", params: { n: 64 } } }),
  );
});

test("a link keeps the diagonals that apply and those that do not, at any size", () => {
  for (const n of [10, 5000]) {
    const listed = positionOf({
      n,
      queens: [[3, 7]],
      diagonals: [
        [14, 1],
        [0, 0],
        [14, 0],
      ],
    });
    for (const applied of [0, 2]) {
      const linked = positionIn(n, valuesOf(withApplied(listed, applied)));
      expect(linked.diagonals).toEqual(listed.diagonals.slice(0, applied));
      expect(valuesOf(withApplied(linked, 3))).toEqual(valuesOf(listed));
    }
  }
  for (const values of [{ diagonals: "19r" }, { diagonals: "3" }, { diagonals: "3r", apply: "2" }, { apply: "1" }])
    expect(() => positionIn(10, values)).toThrow(expect.objectContaining({ code: "bad-input" }));
});

test("undo and redo go by edits, and a stroke is one edit", () => {
  const editor = new EditorModel(positionOf({ n: 4 }));
  editor.toggle([0, 1], "queens");
  editor.toggle([0, 1], "blocks");
  editor.mark([[0, 2]], "blocks", true);
  expect(editor.position).toEqual({
    n: 4,
    queens: [],
    blocks: [
      [0, 1],
      [0, 2],
    ],
  });
  editor.undo();
  expect(editor.position).toEqual({ n: 4, queens: [[0, 1]], blocks: [] });
  editor.redo();
  expect(editor.position.blocks).toHaveLength(2);
});

test("no answer of an earlier position ever shows", { tags: "slow" }, async () => {
  const answers = new AnswersModel(runtime, new CountModel(runtime));
  const shown = [];
  answers.count.state.subscribe(({ result }) => result !== undefined && shown.push(result.count));
  answers.show(positionOf({ n: 8 }));
  await vi.waitFor(() => expect(answers.heat.result).toBeDefined(), { timeout: 30_000 });
  await vi.waitFor(() => expect(shown).toEqual([92n]), { timeout: 30_000 });
  answers.show(positionOf({ n: 20 }));
  expect([answers.count.total, answers.heat.result]).toEqual([undefined, undefined]);
  await vi.waitFor(() => expect(answers.count.state.value.progress).toBeDefined(), { timeout: 30_000 });
  answers.show(positionOf({ n: 8, queens: [[0, 0]] }));
  await vi.waitFor(() => expect(answers.heat.result?.[0]).toBe(4n), { timeout: 30_000 });
  await vi.waitFor(() => expect(shown).toEqual([92n, 4n]), { timeout: 30_000 });
});

test("zooming keeps its point, and stays on the board", () => {
  expect(zoomed(whole(1000), 1000, 4, 1, 0.5)).toEqual({ left: 750, top: 375, span: 250 });
  expect(zoomed(closeOn(1000, 0, 999), 1000, 1e-9)).toEqual(whole(1000));
  expect(closeOn(1000, 0, 999)).toEqual({ left: 976, top: 0, span: 24 });
});

test("a new puzzle has one completion, and needs each of its queens", () => {
  fc.assert(
    fc.property(fc.integer({ min: 5, max: 10 }), fc.nat(), (n, seed) => {
      const queens = givenQueens(n, seed);
      expect(plainCompletions({ n, queens })).toHaveLength(1);
      for (const index of queens.keys())
        expect(plainCompletions({ n, queens: queens.toSpliced(index, 1) }).length).toBeGreaterThan(1);
    }),
    { numRuns: 25 },
  );
});

test("the larger puzzles have one completion too", { tags: "slow" }, async () => {
  for (let n = 11; n <= 16; n++) expect((await count(runtime, { n, queens: givenQueens(n, n) })).count).toBe(1n);
});

test("a seed's puzzle never changes, as links hold the seed alone", () => {
  expect([8, 16].map((n) => givenQueens(n, 1).join(" "))).toMatchInlineSnapshot(`
    [
      "1,3 3,2",
      "3,15 7,13 8,2 11,6 12,14 13,9 15,8",
    ]
  `);
});

test("a game's link holds the player's queens alone", () => {
  const editor = new EditorModel(gameOf(8, 1));
  editor.toggle(editor.position.queens[0], "blocks");
  editor.toggle([7, 7], "queens");
  expect(valuesOf(editor.position)).toEqual({ n: "8", puzzle: "1", queens: "h1" });
  expect(positionIn(8, valuesOf(editor.position))).toEqual(editor.position);
});

test("a link to a solved game opens the puzzle, and Clear stays in the game", () => {
  expect(positionIn(8, { puzzle: "1", queens: "h8,a6,f4,b3,g2,e1" })).toEqual(gameOf(8, 1));
  expect(isSolution(positionIn(8, { queens: "d7,c5,h8,a6,f4,b3,g2,e1" }))).toBe(true);
  const editor = new EditorModel(positionIn(8, { puzzle: "1", queens: "h8" }));
  editor.clear();
  editor.clear();
  expect(editor.position).toEqual(gameOf(8, 1));
});

test("undo stays with its size, and with playing or exploring", () => {
  const editor = new EditorModel(positionOf({ n: 8 }));
  editor.toggle([0, 0], "queens");
  const edited = editor.position;
  for (const other of [positionOf({ n: 6 }), gameOf(8, 1)]) {
    editor.set(other);
    editor.undo();
    expect(editor.position).toEqual(other);
  }
  editor.set(editor.lastAt(8, false));
  expect(editor.position).toEqual(edited);
  editor.undo();
  expect(editor.position).toEqual(positionOf({ n: 8 }));
});

test("a queen moves in one step, unless she is given or the square is taken", () => {
  const start = positionIn(8, { puzzle: "1", queens: "h1" });
  const [given] = start.queens;
  const editor = new EditorModel(start);
  editor.move(given, [0, 0]);
  editor.move([7, 7], given);
  expect(editor.position).toBe(start);
  editor.move([7, 7], [0, 0]);
  expect(valuesOf(editor.position).queens).toBe("a8");
  editor.undo();
  expect(editor.position).toBe(start);
});

test("a finished board is not counted, and a game's blocks do not mislead its hint", async () => {
  const answers = new AnswersModel(runtime, new CountModel(runtime));
  answers.show(positionIn(4, { queens: "b4,d3,a2,c1" }));
  expect([answers.count.state.value.phase, answers.heat.state.value.phase]).toEqual(["idle", "idle"]);
  answers.show(positionIn(8, { puzzle: "1", queens: "h8,a6,f4,b3,g2", blocks: "e1" }));
  answers.askHint();
  await vi.waitFor(() => expect(answers.hint.result).toEqual({ place: [7, 4] }), { timeout: 30_000 });
});
