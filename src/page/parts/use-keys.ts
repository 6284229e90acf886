import { useLayoutEffect, useRef } from "preact/hooks";

/** By the name of the key; letters in lower case. "Control+z" also takes the Command key. */
export type KeyActions = Readonly<Record<string, (() => void) | undefined>>;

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
      if (!action || modified || event.defaultPrevented || (event.target as Element).closest(controlsUsing(event.key)))
        return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

function controlsUsing(key: string): string {
  const typed = "input:not([type=range]), select, textarea, dialog";
  if (key === " ") return `${typed}, button, summary`;
  return key.length === 1 ? typed : `${typed}, input`;
}
