import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { Button, Segments } from "../parts/controls.js";
import { Disclosure } from "../parts/disclosure.js";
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
  const isFullScreen = useFullScreen();
  useKeys({ f: document.fullscreenEnabled ? toggleFullScreen : undefined });
  const bar = (
    <div class="disclosures watch-bar">
      <Segments
        label={m.watch_mode()}
        options={{ search: m.watch_search(), slideshow: m.slideshow() }}
        value={isSlideshow ? "slideshow" : "search"}
        onChoose={(mode) => router.set({ mode: mode === "search" ? undefined : mode })}
      />
      <Disclosure label={m.look()}>
        <LookFields router={router} look={look} />
      </Disclosure>
      {document.fullscreenEnabled && (
        <Button
          class="quiet"
          label={isFullScreen ? m.full_screen_leave() : m.full_screen()}
          aria-keyshortcuts="f"
          onClick={toggleFullScreen}
        />
      )}
    </div>
  );
  return (
    <>
      <h2 class="visually-hidden">{m.watch_heading()}</h2>
      {isSlideshow ? (
        <Slideshow key={n} {...{ app, n, look, bar }} />
      ) : (
        <SearchStage key={n} {...{ router, n, look, bar }} />
      )}
    </>
  );
}

/** The whole page, so that the size field stays within reach. */
function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

function useFullScreen(): boolean {
  const [isFullScreen, setFullScreen] = useState(document.fullscreenElement !== null);
  useLayoutEffect(() => {
    const follow = (): void => setFullScreen(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return isFullScreen;
}
