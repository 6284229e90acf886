import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { queensOf, stepSentence } from "../../features/trace/index.js";
import { say } from "../language.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Notice } from "../parts/notice.js";
import { prefersReducedMotion } from "../parts/screen.js";
import type { Router } from "../router.js";
import { ArraysCard } from "./arrays-card.js";
import { CodeCard } from "./code-card.js";
import type { Look } from "./look.js";
import type { Cell, Painter } from "./paint.js";
import { SearchBoard } from "./search-board.js";
import { SearchSliders, SearchTransport } from "./search-controls.js";
import { TreeCard } from "./tree-card.js";
import { WatchModel } from "./watch-model.js";

/** Above this size the arrays need a row to themselves. */
const MAX_SHORT_ARRAYS_SIZE = 10;

export function SearchStage({ router, n, look, bar }: { router: Router; n: number; look: Look; bar: VNode }): VNode {
  const model = useMemo(() => new WatchModel(n, (values) => router.replace(values)), [router, n]);
  const { values } = router.address.value;
  useLayoutEffect(() => model.follow(values, look.speed), [model, values]);
  useFrames(model);
  const pointed = useSignal<Cell>();
  const line = pointed.value;
  const { step, tree, isMoving } = model.state.value;
  const paint = (painter: Painter): void => {
    if (line) painter.line(line);
    painter.step(step);
  };
  return (
    <BoardLayout
      class="watch"
      board={
        <>
          <SearchBoard n={n} look={look} queens={queensOf(step)} paint={paint} />
          <SearchTransport model={model} />
          <p class="sentence" role="status" aria-live={isMoving ? "off" : "polite"}>
            {say(stepSentence(step, look.by))}
          </p>
        </>
      }
    >
      {model.problem.value && <Notice role="alert" text={say(model.problem.value)} />}
      {bar}
      <SearchSliders model={model} router={router} speed={look.speed} />
      <div class={n > MAX_SHORT_ARRAYS_SIZE ? "panels stack long-arrays" : "panels stack"} style={{ "--n": n }}>
        <CodeCard step={step} by={look.by} />
        <ArraysCard step={step} by={look.by} pointed={pointed} />
        <TreeCard n={n} tree={tree} by={look.by} onChoose={(chosen) => model.act((player) => player.jump(chosen))} />
      </div>
    </BoardLayout>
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
