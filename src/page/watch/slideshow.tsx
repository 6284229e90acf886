// Shows every solution in turn, with its queens appearing one by one.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { parseNumber } from "../../features/list/index.js";
import { grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { m, say } from "../language.js";
import { prefersReducedMotion } from "../parts/use-canvas.js";
import { useKeys } from "../parts/use-keys.js";
import type { Router } from "../router.js";
import type { Pointed } from "./pointing.js";
import { type Look, PACES } from "./request.js";
import { SearchBoard } from "./search-board.js";
import { SlideshowModel } from "./slideshow-model.js";
import { Transport } from "./transport.js";

export function Slideshow({ app: { runtime, router }, n, look }: { app: AppModel; n: number; look: Look }): VNode {
  const model = useMemo(() => new SlideshowModel(runtime, n, prefersReducedMotion), [runtime, n]);
  const pointed = useSignal<Pointed | undefined>();
  model.holdSeconds = look.pace;
  const linked = attempt(() => parseNumber(router.address.value.values.slide ?? "1")).value ?? 1n;
  const { number, slide, shown, isPlaying, problem } = model.state.value;
  useLayoutEffect(() => {
    // A link to a slide is meant to be looked at.
    model.show(linked, !prefersReducedMotion() && router.address.peek().values.slide === undefined);
    return () => model.stop();
  }, [model]);
  useLayoutEffect(() => {
    if (linked !== model.state.peek().number) model.show(linked, false);
  }, [linked]);
  useLayoutEffect(() => {
    const current = model.state.peek().number;
    if (current !== linked) router.replace({ slide: current === 1n ? undefined : String(current) });
  }, [number]);

  const queens = slide?.board.slice(0, shown).map((x, y) => [x, y] as const) ?? [];
  const isLast = slide?.hasNext === false;
  const caption = !slide ? m.slide_searching : isLast ? m.slide_last : m.solution_heading;
  return (
    <>
      <SearchBoard {...{ n, look, pointed }} scene={{ event: "start", queens }} />
      <Transport
        controls={[
          {
            label: isPlaying ? m.pause() : m.play(),
            key: " ",
            run: () => model.show((isLast || problem) && !isPlaying ? 1n : number, !isPlaying),
          },
          {
            label: m.previous(),
            key: "ArrowLeft",
            isDisabled: number === 1n,
            run: () => model.show(number - 1n, false),
          },
          {
            label: m.next(),
            key: "ArrowRight",
            isDisabled: isLast || problem !== undefined,
            run: () => model.next(),
          },
          { label: m.reset(), key: "r", run: () => model.show(1n, false) },
        ]}
      />
      <p class="sentence" role="status" aria-live={isPlaying ? "off" : "polite"}>
        {problem ? say(problem) : caption({ number: grouped(number) })}
      </p>
    </>
  );
}

/** Sets how long each solution stays. As in a search, + is faster. */
export function PaceSlider({ router, pace }: { router: Router; pace: number }): VNode {
  const setPace = (seconds: number): void =>
    router.replace({ pace: String(Math.max(PACES.min, Math.min(PACES.max, seconds))) });
  const faster = (): void => setPace(pace - PACES.step);
  useKeys({ "+": faster, "=": faster, "-": () => setPace(pace + PACES.step) });
  return (
    <>
      <p>{m.slideshow_idea()}</p>
      <label class="slider">
        <span>{m.slide_pace({ seconds: pace })}</span>
        <input type="range" {...PACES} value={pace} onInput={(event) => setPace(event.currentTarget.valueAsNumber)} />
      </label>
    </>
  );
}
