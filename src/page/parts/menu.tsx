// A button that opens a list of rare actions.

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { m } from "../language.js";
import { Button } from "./controls.js";

const GAP_PIXELS = 4;
const MOVES: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

/**
 * Its children are ordinary controls, such as `Button`, `OpenFile`, `SavePicture`, `CopyButton` and `Switch`. They stay
 * mounted while it is closed. A press on a button closes it, unless that button has `data-keeps-menu`.
 */
export function Menu({ label = m.more(), children }: { label?: string; children: ComponentChildren }): VNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    // This runs before the first paint, and again when the list or the page changes its size.
    const observer = new ResizeObserver(() => place(list.current!));
    for (const element of [list.current!, document.body]) observer.observe(element);
    return () => observer.disconnect();
  }, [isOpen]);
  const onBeforeToggle = ({ newState }: ToggleEvent): void => setOpen(newState === "open");
  // This runs before the item's own handler, which may then move the focus elsewhere.
  const onClickCapture = ({ target }: MouseEvent): void => {
    if ((target as Element).closest("button:not([data-keeps-menu], [aria-disabled=true])")) list.current!.hidePopover();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (!move || !isOpen || (event.target as Element).matches("select, textarea")) return;
    event.preventDefault();
    const items = [...list.current!.querySelectorAll<HTMLElement>("button:enabled, select, input:not([hidden])")];
    const index = items.indexOf(event.target as HTMLElement);
    items.at(index < 0 ? Math.min(0, move) : (index + move) % items.length)?.focus();
  };
  const onFocusOut = ({ relatedTarget: next }: FocusEvent): void => {
    const isOutside = next instanceof Element && !list.current!.contains(next);
    if (isOutside && next !== list.current!.previousElementSibling) list.current!.hidePopover();
  };
  return (
    <>
      <Button class="quiet" label={label} popovertarget={id} aria-expanded={isOpen} onKeyDown={onKeyDown} />
      <div
        ref={list}
        id={id}
        class="menu"
        popover="auto"
        role="group"
        aria-label={label}
        {...{ onBeforeToggle, onClickCapture, onKeyDown, onFocusOut }}
      >
        {children}
      </div>
    </>
  );
}

/** Puts the list under its button, or above it where only that fits, and within the window. */
function place(list: HTMLElement): void {
  const button = list.previousElementSibling!.getBoundingClientRect();
  const height = list.offsetHeight + GAP_PIXELS;
  const isAbove = button.bottom + height > innerHeight && button.top >= height;
  const left = Math.min(button.left, document.body.clientWidth - list.offsetWidth - GAP_PIXELS);
  const top = isAbove ? button.top - height : Math.min(button.bottom + GAP_PIXELS, innerHeight - height);
  list.style.top = `${scrollY + Math.max(GAP_PIXELS, top)}px`;
  list.style.left = `${scrollX + Math.max(GAP_PIXELS, left)}px`;
}
