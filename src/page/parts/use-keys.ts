// Gives a view its keyboard shortcuts.

import { useLayoutEffect, useRef } from "preact/hooks";

/** By the name of the key; letters in lower case. "Control+z" also takes the Command key. */
type KeyActions = Readonly<Record<string, (() => void) | undefined>>;

/** These take every key themselves. The last is the drawing of a large board. */
const TYPED_IN = "input[type=text], textarea, dialog, .menu, .large-drawing";

/** Whether the focus is where a pointer left it. Such a control has done its job, and keeps no keys from the view. */
let isPointed = false;
let wasLastInputKey = false;
addEventListener("pointerdown", () => ([isPointed, wasLastInputKey] = [true, false]), true);
addEventListener("keydown", () => (wasLastInputKey = true), true);
addEventListener("focusin", () => (isPointed &&= !wasLastInputKey), true);

/** Gives a view its keys, except those that the focused control needs itself. */
export function useKeys(actions: KeyActions): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isCharacter = event.key.length === 1;
      const command = event.ctrlKey || event.metaKey ? `Control+${event.shiftKey ? "Shift+" : ""}` : "";
      const action = latest.current[command + (isCharacter ? event.key.toLowerCase() : event.key)];
      const modified = event.altKey || (event.shiftKey && !isCharacter);
      if (!action || modified || (event.target as Element).closest(controlsUsing(event.key))) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, []);
}

/** A list needs only ↑ and ↓. */
function controlsUsing(key: string): string {
  if (isPointed) return TYPED_IN;
  if (key === " ") return `${TYPED_IN}, button, summary, select, input:not([type=range]), [role=button]`;
  return key.length === 1
    ? TYPED_IN
    : `${TYPED_IN}, input[type=range], [role=button], [role=application], li[tabindex]`;
}
