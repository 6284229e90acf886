// Says what has happened out of sight, at the foot of the window and to a screen reader.

import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { m } from "../language.js";
import { Button } from "./controls.js";

interface Announcement {
  readonly text: string;
  /** A button beside the text, such as one that leads to what happened. */
  readonly action?: { readonly label: string; run(): void };
}

const SHOWN_MS = 10_000;

const latest: Signal<Announcement | undefined> = signal();

/** Shows a sentence for ten seconds, whatever the view. It replaces the last one. */
export function announce(text: string, action?: Announcement["action"]): void {
  latest.value = { text, action };
}

function hide(): void {
  latest.value = undefined;
}

/** It is always in the page, because a screen reader announces only what changes in a region that it knows. */
export function Announcements(): VNode {
  const shown = latest.value;
  useEffect(() => {
    // Time in a hidden tab does not count, as nobody could read it there.
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      if (shown && !document.hidden) timer = setTimeout(hide, SHOWN_MS);
    };
    wait();
    document.addEventListener("visibilitychange", wait);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wait);
    };
  }, [shown]);
  return (
    <div class="announcements" aria-live="polite">
      {shown && (
        <div>
          <p>{shown.text}</p>
          {shown.action && (
            <Button class="quiet" label={shown.action.label} onClickCapture={hide} onClick={shown.action.run} />
          )}
          <Button class="quiet" label="×" aria-label={m.hide()} onClick={hide} />
        </div>
      )}
    </div>
  );
}
