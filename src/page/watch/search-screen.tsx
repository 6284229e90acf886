// Plays a search on the board, frame by frame.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Search, StrategyName } from "../../features/trace/index.js";
import type { Address } from "../address.js";
import { say } from "../language.js";
import { prefersReducedMotion } from "../parts/use-canvas.js";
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
  const { step, scene, isMoving } = model.state.value;
  return (
    <>
      <SearchBoard n={model.search.n} pointed={model.pointed} {...{ look, scene, hasArrays }} />
      <SearchTransport model={model} />
      <p class="sentence" role="status" aria-live={isMoving ? "off" : "polite"}>
        {say((model.search as Search).sentenceOf(step, look.by))}
      </p>
    </>
  );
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
