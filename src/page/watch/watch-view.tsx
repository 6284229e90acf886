import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { Button, Segments } from "../parts/controls.js";
import { useKeys } from "../parts/use-keys.js";
import { LookFields } from "./look-fields.js";
import { lookOf } from "./look.js";
import { SearchStage } from "./search-stage.js";
import { Slideshow } from "./slideshow.js";
import "../styles/watch.css";
import "../styles/watch-panels.css";

export function WatchView({ app, n }: { app: AppModel; n: number }): VNode {
  const { router } = app;
  const { values } = router.address.value;
  const look = lookOf(values);
  const isSlideshow = values.mode === "slideshow";
  const root = useRef<HTMLDivElement>(null);
  const toggleFullScreen = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : root.current!.requestFullscreen();
  useKeys({ f: document.fullscreenEnabled ? toggleFullScreen : undefined });
  return (
    <div ref={root} class="watch stack">
      <h2 class="visually-hidden">{m.watch_heading()}</h2>
      <div class="fields watch-bar">
        <Segments
          label={m.watch_mode()}
          options={{ search: m.watch_search(), slideshow: m.slideshow() }}
          value={isSlideshow ? "slideshow" : "search"}
          onChoose={(mode) => router.set({ mode: mode === "search" ? undefined : mode })}
        />
        <LookFields router={router} look={look} />
        {document.fullscreenEnabled && (
          <Button class="quiet full-screen" label={m.full_screen()} aria-keyshortcuts="f" onClick={toggleFullScreen} />
        )}
      </div>
      {isSlideshow ? (
        <Slideshow key={n} app={app} n={n} look={look} />
      ) : (
        <SearchStage key={n} router={router} n={n} look={look} />
      )}
    </div>
  );
}
