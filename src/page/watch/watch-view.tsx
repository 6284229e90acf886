// The Watch view, which gives the lesson, or plays a search or a slideshow.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { searchFor } from "../../features/trace/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { m } from "../language.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Button, Segments } from "../parts/controls.js";
import { CopyButton } from "../parts/copy-button.js";
import { Disclosure } from "../parts/disclosure.js";
import { Menu } from "../parts/menu.js";
import { Problem } from "../parts/notice.js";
import { SavePicture } from "../parts/save-picture.js";
import { useKeys } from "../parts/use-keys.js";
import type { Router } from "../router.js";
import { SLIDE_PALETTE, marksSvg } from "./draw-marks.js";
import { LookFields, PanelsMenu, StartFields, StrategyField } from "./fields.js";
import { Lesson, isLessonSeen } from "./lesson.js";
import { marksOf } from "./marks.js";
import { type Look, asksForNothing, lookOf, panelsOf, watchRequestOf } from "./request.js";
import { SearchGauges } from "./search-controls.js";
import { SearchPanels } from "./search-panels.js";
import { SearchScreen } from "./search-screen.js";
import { SideBySide } from "./side-by-side.js";
import { PaceSlider, Slideshow } from "./slideshow.js";
import { valuesOf } from "./step-link.js";
import { treeSvg } from "./tree-drawing.js";
import { WatchModel } from "./watch-model.js";
import "../styles/watch.css";
import "../styles/watch-panels.css";

interface ViewProps {
  readonly app: AppModel;
  readonly n: number;
}

export function WatchView({ app, n }: ViewProps): VNode {
  const { router } = app;
  const { values } = router.address.value;
  const isBare = values.n === undefined && asksForNothing(values);
  // Reset makes the address of a linked step bare, and must not open the lesson.
  const [hasOpenedBare] = useState(isBare);
  useKeysAfterEnter();
  if (values.lesson !== undefined || (hasOpenedBare && isBare && !isLessonSeen.value))
    return <Lesson router={router} n={n} />;
  return (
    <>
      <h2 class="visually-hidden">{m.watch_heading()}</h2>
      <Watching app={app} n={n} />
    </>
  );
}

/** Enter ends the typing in a field, such as the size. The main button takes the focus, so the view has its keys again. */
function useKeysAfterEnter(): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.isComposing || !(event.target as Element).matches("input[type=text]")) return;
      event.preventDefault();
      document.querySelector<HTMLElement>(".transport .primary")?.focus({ preventScroll: true });
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function Watching({ app, n }: ViewProps): VNode {
  const { router, runtime } = app;
  const { values } = router.address.value;
  const look = lookOf(values);
  const isSlideshow = values.mode === "slideshow";
  const asked = attempt(() => watchRequestOf(n, values));
  // While a bad seed is being typed, its strategy stays.
  const request =
    asked.value ?? attempt(() => watchRequestOf(n, { strategy: values.strategy })).value ?? watchRequestOf(n, {});
  const { strategy } = request;
  const model = useMemo(
    () => new WatchModel(searchFor(request), (changes) => router.replace(changes)),
    [JSON.stringify(request), isSlideshow],
  );
  const problem = asked.problem ?? model.problem.value;
  const hasPanels =
    !isSlideshow && panelsOf(strategy).some((panel) => panel !== "board" && !look.hidden.includes(panel));
  const hasBoard = isSlideshow || !look.hidden.includes("board");
  const choose = (mode: string): void =>
    router.set(mode === "lesson" ? { lesson: "1" } : { mode: mode === "search" ? undefined : mode });
  return (
    <BoardLayout
      class={!hasPanels ? "watch has-no-panels" : hasBoard ? "watch" : "watch has-no-board"}
      board={
        isSlideshow ? (
          <Slideshow key={n} {...{ app, n, look }} />
        ) : (
          <SearchScreen {...{ model, values, look, strategy }} />
        )
      }
    >
      {!isLessonSeen.value && asksForNothing(values) && (
        <div class="notice offer">
          <p>{m.lesson_offer()}</p>
          <Button label={m.lesson_start()} onClick={() => choose("lesson")} />
        </div>
      )}
      <div class="disclosures watch-bar">
        <Segments
          label={m.watch_mode()}
          options={{ lesson: m.lesson(), search: m.watch_search(), slideshow: m.slideshow() }}
          value={isSlideshow ? "slideshow" : "search"}
          onChoose={choose}
        />
        {!isSlideshow && <PanelsMenu {...{ router, look, strategy }} />}
        <Disclosure label={m.look()}>
          <LookFields router={router} look={look} />
        </Disclosure>
        <Disclosure label={m.side_by_side()} isOffered={!isSlideshow}>
          <SideBySide runtime={runtime} request={request} />
        </Disclosure>
        <Menu>
          <CopyLink router={router} model={isSlideshow ? undefined : model} />
          {document.fullscreenEnabled && <FullScreenButton />}
          {!isSlideshow && <SlidePictures {...{ model, strategy, look }} />}
        </Menu>
      </div>
      {isSlideshow ? (
        <PaceSlider router={router} pace={look.pace} />
      ) : (
        <>
          <StrategyField router={router} request={request} by={look.by} />
          {model.search.kind === "local" && <StartFields router={router} request={request} />}
          {problem && <Problem reason={problem} />}
          <SearchGauges model={model} router={router} speed={look.speed} />
          <SearchPanels {...{ model, router, strategy, look }} />
        </>
      )}
    </BoardLayout>
  );
}

/** The address follows a moving search only now and then, so the link takes its step from the model. */
function CopyLink({ router, model }: { router: Router; model?: WatchModel }): VNode {
  const link = router.linkTo(model && valuesOf(model.search, model.state.value.step));
  return <CopyButton text={link} label={m.copy_link()} what={m.copy_what_step()} />;
}

/** It takes the whole page, so that the size field stays within reach. */
function FullScreenButton(): VNode {
  const [isFullScreen, setFullScreen] = useState(document.fullscreenElement !== null);
  useLayoutEffect(() => {
    const follow = (): void => setFullScreen(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  const toggle = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  useKeys({ f: toggle });
  return (
    <Button
      class="quiet"
      label={isFullScreen ? m.full_screen_leave() : m.full_screen()}
      aria-keyshortcuts="f"
      onClick={toggle}
    />
  );
}

/** Saves what is shown at this step. */
function SlidePictures({ model, strategy, look }: { model: WatchModel; strategy: string; look: Look }): VNode {
  const { scene, tree, position } = model.state.value;
  const { n } = model.search;
  const picture = (kind: string, what: string, draw: () => string): VNode => (
    <>
      <p class="muted small">{m.for_slides({ what })}</p>
      <SavePicture {...{ what, draw }} name={`queens-${n}-${strategy}-step-${position}-${kind}`} />
    </>
  );
  return (
    <>
      {picture("board", m.board_at_step(), () => marksSvg(n, marksOf(scene, n, look, SLIDE_PALETTE)))}
      {tree && picture("tree", m.tree(), () => treeSvg(tree, n, look.by))}
    </>
  );
}
