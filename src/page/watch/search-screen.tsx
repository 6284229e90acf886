// Plays a search on the board, frame by frame.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Search, type Step, type StrategyName, squareName } from "../../features/trace/index.js";
import type { Address } from "../address.js";
import { m, say } from "../language.js";
import { prefersReducedMotion } from "../parts/use-canvas.js";
import { MarksKey } from "./explanations.js";
import { type Pointed, lookUpsOf, nameOf, queensAlone } from "./pointing.js";
import type { Look } from "./request.js";
import { SearchBoard } from "./search-board.js";
import { SearchTransport } from "./search-controls.js";
import type { WatchModel } from "./watch-model.js";

/** The board, its buttons and its sentence. It gives the model its frames. */
export function SearchScreen({
  model,
  values,
  look,
  strategy,
}: {
  model: WatchModel;
  values: Address["values"];
  look: Look;
  strategy: StrategyName;
}): VNode {
  useLayoutEffect(() => model.follow(values, look.speed), [model, values]);
  useLayoutEffect(() => model.unfold(look.unfold), [model, look.unfold]);
  useFrames(model);
  const hasArrays = strategy === "backtracking" && !look.hidden.includes("arrays");
  const { step, scene: stepScene, isMoving } = model.state.value;
  // While the user points, the board and the sentence are about that alone.
  const pointed = hasArrays ? model.pointed.value : undefined;
  const scene = pointed ? queensAlone(stepScene) : stepScene;
  const hasBoard = !look.hidden.includes("board");
  return (
    <>
      {hasBoard && <SearchBoard n={model.search.n} pointed={model.pointed} {...{ look, scene, hasArrays }} />}
      <SearchTransport model={model} />
      {hasBoard && <MarksKey {...{ strategy, look, scene, isMoving }} />}
      <p class="sentence" role="status" aria-live={isMoving || pointed ? "off" : "polite"}>
        {pointed ? pointedText(pointed, step as Step, look) : say((model.search as Search).sentenceOf(step, look.by))}
      </p>
    </>
  );
}

function pointedText(pointed: Pointed, step: Step, { by }: Look): string {
  if ("array" in pointed) return m.pointed_cell({ cell: nameOf(pointed) });
  return m.pointed_square({ square: say(squareName(by, ...pointed)), cells: lookUpsOf(pointed, step).join(", ") });
}

function useFrames(model: WatchModel): void {
  const isBusy = model.isBusy.value;
  useLayoutEffect(() => {
    if (!isBusy) return undefined;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      frame = requestAnimationFrame(tick);
      model.tick((now - last) / 1000, prefersReducedMotion());
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  }, [model, isBusy]);
}
