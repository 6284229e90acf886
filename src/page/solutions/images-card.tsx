// Shows the rotations and reflections of a solution, with their numbers.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { MAX_KNOWN_SIZE, type Numbered, imagesOf } from "../../board/index.js";
import { grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { Group } from "../parts/controls.js";
import { JobStatus } from "../parts/job-status.js";
import { NumberingModel } from "./numbering-model.js";
import { threadsOf } from "./requests.js";

/** A solution's rotations and reflections. One whose number is known leads to its own page. */
export function ImagesCard({ app, solution }: { app: AppModel; solution: Numbered }): VNode {
  const model = useMemo(() => new NumberingModel(app.runtime), [app]);
  const images = imagesOf(solution.board);
  const threads = threadsOf(app.router.address.value.values);
  const request = { boards: images.map(({ board }) => board), near: solution, threads };
  useLayoutEffect(() => {
    model.show(request);
    return () => model.slot.clear();
  }, [model, solution.board.join()]);

  const state = model.slot.state.value;
  return (
    <Group heading={m.images()}>
      <ul class="images">
        {images.map(({ name, board }, index) => {
          const number = index === 0 ? solution.number : model.numberOf(board);
          return (
            <li key={name}>
              <button
                type="button"
                aria-current={index === 0}
                title={m.symmetry({ name })}
                disabled={number === undefined}
                onClick={() => number && app.showSolution({ board, number })}
              >
                <BoardDrawing board={board} />
                <span class={number === undefined && state.phase !== "working" ? undefined : "visually-hidden"}>
                  {m.symmetry({ name })}
                </span>
                {number !== undefined && <span>{m.image_number({ number: grouped(number) })}</span>}
                {number === undefined && state.phase === "working" && <span>…</span>}
              </button>
            </li>
          );
        })}
      </ul>
      {state.phase === "offered" && state.seconds === Infinity ? (
        <p class="muted">{m.images_out_of_reach({ max: MAX_KNOWN_SIZE })}</p>
      ) : (
        <JobStatus slot={model.slot} label={m.find_numbers()} />
      )}
    </Group>
  );
}
