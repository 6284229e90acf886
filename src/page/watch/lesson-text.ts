// The lesson's sentences. Every square, cell and figure in them is read from the search.

import {
  DIRECTIONS,
  type Point,
  type Step,
  nodesOf,
  queensOf,
  refusalOf,
  squareName,
  squareOf,
} from "../../features/trace/index.js";
import { m, paragraph, say } from "../language.js";
import { LESSON_SIZE as n, type LessonModel, type Mistake, PAGES } from "./lesson-model.js";
import { lookUpsOf } from "./pointing.js";

const [BY_ROW] = DIRECTIONS;

export function paragraphsOf(model: LessonModel): string[] {
  const { stop, search } = model;
  const { page, goal } = model.state.value;
  const { x, y } = squareOf(stop);
  const square = named([x, y]);
  const { nodes, solutions } = search.countersOf(stop) as Record<string, number>;
  const queens = queensOf(goal).join(", ");
  switch (PAGES[page].topic) {
    case "puzzle":
      return [m.lesson_puzzle({ n }), m.lesson_puzzle_rows({ n, square })];
    case "try":
      return [m.lesson_try(), paragraph(m.lesson_try_first({ square }), attackOf(stop), m.lesson_try_refused())];
    case "dead-end":
      return [m.lesson_dead_end({ queens: queensOf(stop).join(m.lesson_and()), row: y }), m.lesson_dead_end_back()];
    case "tree":
      return [
        paragraph(m.lesson_tree(), queens === "" ? m.lesson_tree_root() : m.lesson_tree_path({ queens })),
        m.lesson_tree_leaves({ n }),
      ];
    case "arrays": {
      const [a, b, c] = lookUpsOf([x, y], stop);
      return [m.lesson_arrays(), m.lesson_arrays_test({ square, a, b, c })];
    }
    case "queens":
      return [m.lesson_queens(), m.lesson_queens_now({ queens: queensOf(stop).join(", "), row: y, column: x })];
    case "program":
      return [m.lesson_program({ n })];
    case "solution":
      return [m.lesson_solution({ n, queens: stop.path.join(", ") }), m.lesson_solution_on()];
    case "end": {
      const deadEnds = nodesOf(model.treeAt(stop)).filter(({ kind }) => kind === "dead-end").length;
      return [m.lesson_end({ solutions, deadEnds }), m.lesson_end_saving({ boards: n ** n, nodes })];
    }
  }
}

/** What stands above the buttons: a question and its answer, or what the program's step has done. */
export function promptOf(model: LessonModel): string | undefined {
  const { page, goal, mistake, outcome } = model.state.value;
  const { topic, asks } = PAGES[page];
  if (topic === "program") return say(model.search.sentenceOf(goal, BY_ROW));
  if (!asks) return undefined;
  if (mistake) return paragraph(m.lesson_wrong(), reasonFor(mistake, model), m.lesson_again());
  return outcome ? paragraph(outcome === "right" && m.lesson_right(), answerOf(model)) : m.lesson_question();
}

/** Something to try with the page's panel. */
export function tipOf({ state }: LessonModel): string | undefined {
  const { topic } = PAGES[state.value.page];
  if (topic === "arrays") return m.lesson_tip_arrays({ shift: n - 1 });
  return topic === "tree" || topic === "end" ? m.lesson_tip_tree() : undefined;
}

function answerOf(model: LessonModel): string {
  const { answer, stop } = model;
  const { x, y } = squareOf(answer);
  const square = named([x, y]);
  if (goesBack(model)) return m.lesson_answer_back({ from: named([stop.path[y], y]), square });
  const columns = model.rejectionsUpTo(answer).map((step) => squareOf(step).x);
  const reason = m.lesson_answer({ columns: columns.join(m.lesson_and()), square });
  const showsArrays = PAGES[model.state.value.page].topic === "queens";
  return paragraph(reason, showsArrays ? m.lesson_answer_queens({ row: y, column: x }) : m.lesson_answer_frame());
}

function reasonFor(mistake: Mistake, model: LessonModel): string {
  const row = squareOf(model.answer).y;
  if (mistake.kind === "attacked") return attackOf(mistake.rejection);
  if (mistake.kind === "row") return goesBack(model) ? m.lesson_wrong_back({ row }) : m.lesson_wrong_row({ row });
  return mistake.kind === "tried" ? m.lesson_wrong_tried() : m.lesson_wrong_later();
}

/** Whether the next queen goes into a row that has one now. */
function goesBack({ answer, stop }: LessonModel): boolean {
  return squareOf(answer).y < queensOf(stop).length;
}

function attackOf(rejection: Step): string {
  const { array, attacker } = refusalOf(rejection)!;
  return m.lesson_attack({ array, attacker });
}

function named(square: Point): string {
  return say(squareName(BY_ROW, ...square));
}
