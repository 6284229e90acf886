import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Numbered } from "../../board/board.js";
import { MAX_SPLIT_SIZE } from "../../board/size.js";
import { imagesOf } from "../../board/symmetry.js";
import { counted, grouped, roughTime } from "../../formats/words.js";
import type { AppModel } from "../app-model.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { Problem } from "../parts/problem.js";
import { ProgressLine, isSlow, withTimeLeft } from "../parts/progress-line.js";
import { NumberingModel, type NumberingRequest } from "./numbering-model.js";
import { threadsOf } from "./requests.js";

/** A solution's rotations and reflections. One whose number is known leads to its own page. */
export function ImagesCard({ app, solution }: { app: AppModel; solution: Numbered }): VNode {
  const model = useMemo(() => new NumberingModel(app.runtime), [app]);
  const images = imagesOf(solution.board);
  const threads = threadsOf(app.router.address.value.values);
  const request = { boards: images.map(({ board }) => board), near: solution, threads };
  useLayoutEffect(() => {
    model.show(request);
    return () => model.cancel();
  }, [model, solution.board.join()]);

  return (
    <section class="card images" aria-label="Rotations and reflections">
      <h3>
        Rotations and reflections <span class="muted">· {counted(images.length, "board")} in this class</span>
      </h3>
      <ul>
        {images.map(({ name, board }, index) => {
          const number = index === 0 ? solution.number : model.numberOf(board);
          return (
            <li key={name}>
              <button
                type="button"
                aria-current={index === 0}
                disabled={number === undefined}
                onClick={() => number && app.showSolution({ board, number })}
              >
                <BoardDrawing board={board} />
                <span class="muted">{name}</span>
                <span>{number === undefined ? "…" : `No. ${grouped(number)}`}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <Course model={model} request={request} />
    </section>
  );
}

function Course({ model, request }: { model: NumberingModel; request: NumberingRequest }): VNode | null {
  const state = model.state.value;
  if (state.phase === "failed") return <Problem sentence={state.problem} />;
  if (state.phase === "working" && isSlow(state.progress)) {
    return (
      <ProgressLine
        label="Numbering the boards"
        {...withTimeLeft(state.progress)}
        onCancel={() => model.show(request, false)}
      />
    );
  }
  if (state.phase !== "offered") return null;
  if (state.seconds === Infinity)
    return <p class="muted">Their numbers are out of reach above n = {MAX_SPLIT_SIZE}.</p>;
  return (
    <div class="offer">
      <button type="button" onClick={() => model.start(request)}>
        Find their numbers
      </button>
      <p class="muted">Expect it to take {roughTime(state.seconds)}.</p>
    </div>
  );
}
