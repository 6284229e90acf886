// The lesson: a guided run of the search at n = 4, which brings in one thing on each page.

import { type Signal, signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { ARRAY_NAMES, squareOf } from "../../features/trace/index.js";
import { inStorage, m } from "../language.js";
import { Button } from "../parts/controls.js";
import { prefersReducedMotion } from "../parts/use-canvas.js";
import { useKeys } from "../parts/use-keys.js";
import type { Router } from "../router.js";
import { ArraysCard } from "./arrays-card.js";
import { CodeCard } from "./code-card.js";
import { LESSON_SIZE, LessonModel, PAGES } from "./lesson-model.js";
import { paragraphsOf, promptOf, tipOf } from "./lesson-text.js";
import { type Pointed, queensAlone } from "./pointing.js";
import { lookOf } from "./request.js";
import { SearchBoard } from "./search-board.js";
import { TreeCard } from "./tree-card.js";
import "../styles/watch-lesson.css";

/** It is in localStorage once the lesson has been finished or skipped. Its value does not matter. */
const STORAGE_KEY = "queens-lesson-seen";
/** How long the search rests on each step of its way to a page's stop. */
const STEP_MS = 320;
const LOOK = lookOf({});

export const isLessonSeen: Signal<boolean> = signal(Boolean(inStorage((storage) => storage.getItem(STORAGE_KEY))));

/** `n` is the size of the search that follows the lesson. */
export function Lesson({ router, n }: { router: Router; n: number }): VNode {
  const linked = pageIn(router.address.value.values.lesson);
  const model = useMemo(() => new LessonModel(linked), []);
  const pointed = useSignal<Pointed | undefined>();
  const { page, step, goal, mistake, outcome } = model.state.value;
  const { topic } = PAGES[page];
  useLayoutEffect(() => {
    model.open(linked);
    scrollTo(0, 0);
  }, [linked]);
  useEffect(() => {
    if (step === goal) return undefined;
    const timer = setTimeout(() => model.advance(), prefersReducedMotion() ? 0 : STEP_MS);
    return () => clearTimeout(timer);
  }, [step, goal]);

  const leave = (): void => {
    inStorage((storage) => storage.setItem(STORAGE_KEY, "1"));
    isLessonSeen.value = true;
    router.set({ lesson: undefined });
  };
  const open = (index: number): void => {
    if (PAGES[index]) router.set({ lesson: String(index + 1) });
  };
  const isLast = page === PAGES.length - 1;
  const goOn = (): void => (model.isAsking ? model.settle("shown") : open(page + 1));
  useKeys({ ArrowRight: goOn, ArrowLeft: () => open(page - 1) });
  const { x, y } = squareOf(goal);
  const restings: Partial<Record<typeof topic, Pointed>> = {
    puzzle: [x, y],
    arrays: [x, y],
    queens: outcome ? undefined : { array: "H", index: y },
  };
  const resting = step === goal ? restings[topic] : undefined;
  const picture = model.picture();
  const prompt = promptOf(model);
  const tip = tipOf(model);
  const panel = panelOf(model, pointed, resting);
  return (
    <section class={`lesson is-${topic}`} aria-label={m.lesson()}>
      <header>
        <div>
          <p class="muted small">{m.lesson_progress({ page: page + 1, pages: PAGES.length })}</p>
          <h2>{m.lesson_title({ topic })}</h2>
        </div>
        {!isLast && <Button class="quiet" label={m.lesson_skip()} onClick={leave} />}
        <progress aria-hidden="true" value={page + 1} max={PAGES.length} />
      </header>
      <div class="lesson-text stack" aria-live="polite">
        {paragraphsOf(model).map((text, index) => (
          <p key={index}>{text}</p>
        ))}
      </div>
      <SearchBoard
        {...picture}
        scene={topic === "arrays" && pointed.value ? queensAlone(picture.scene) : picture.scene}
        {...{ pointed, resting }}
        n={LESSON_SIZE}
        look={LOOK}
        hasArrays={topic === "arrays" || topic === "queens"}
        onPick={model.isAsking ? (square) => model.guess(square) : undefined}
      />
      {panel && <div class="lesson-panel">{panel}</div>}
      {tip && <p class="lesson-tip muted">{tip}</p>}
      <footer>
        <div role="status">
          {prompt && <p class={`prompt ${mistake ? "is-wrong" : model.isAsking ? "is-question" : ""}`}>{prompt}</p>}
        </div>
        <div class="fields">
          <Button label={m.lesson_back()} aria-disabled={page === 0} onClick={() => open(page - 1)} />
          {topic === "program" && <RunStep model={model} />}
          <Button
            class={model.isAsking ? "go-on" : "go-on primary"}
            label={model.isAsking ? m.lesson_show() : isLast ? m.lesson_finish({ n }) : m.lesson_next()}
            onClick={isLast ? leave : goOn}
          />
        </div>
      </footer>
    </section>
  );
}

/** The address counts the pages from 1. One that the lesson does not have gives the first. */
function pageIn(text?: string): number {
  const index = Number(text) - 1;
  return PAGES[index] ? index : 0;
}

function panelOf(model: LessonModel, pointed: Signal<Pointed | undefined>, resting?: Pointed): VNode | undefined {
  const { search } = model;
  const { page, step } = model.state.value;
  const { by } = LOOK;
  switch (PAGES[page].topic) {
    case "arrays":
      return <ArraysCard {...{ step, by, pointed, resting }} shown={ARRAY_NAMES} />;
    case "queens":
      return <ArraysCard {...{ step, by, pointed, resting }} shown={["H"]} />;
    case "program":
      return <CodeCard strategy="backtracking" n={LESSON_SIZE} scene={search.sceneOf(step)} by={by} hasComments />;
    // That page's sentences are about its own board, so no node leads away from it.
    case "solution":
      return <TreeCard {...{ search, by }} tree={model.treeAt(step)} />;
    case "tree":
    case "end":
      return (
        <TreeCard {...{ search, by }} tree={model.treeAt(step)} onChoose={(node) => model.show(search.indexOf(node))} />
      );
    default:
      return undefined;
  }
}

function RunStep({ model }: { model: LessonModel }): VNode {
  const next = model.search.indexOf(model.state.value.goal) + 1;
  return (
    <Button
      class="quiet"
      label={m.lesson_step_on()}
      aria-disabled={!model.steps[next]}
      onClick={() => model.show(next)}
    />
  );
}
