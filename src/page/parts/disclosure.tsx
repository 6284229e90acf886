// Panels that open within a view: from a button of their own, or from an item of a menu.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { m } from "../language.js";
import { Button } from "./controls.js";

interface DisclosureProps {
  readonly label: string;
  /** The button's class. */
  readonly class?: string;
  /** False where it does not matter. An open one stays until it is closed. */
  readonly isOffered?: boolean;
  /** When this turns true, the panel opens by itself, and leaves the focus where it is. */
  readonly isNeeded?: boolean;
  readonly children: ComponentChildren;
}

/** A button and the panel that it opens. Within `.disclosures`, the buttons share a row, and the panels follow. */
export function Disclosure(props: DisclosureProps): VNode | null {
  const { label, class: kind = "quiet", isOffered = true, isNeeded = false, children } = props;
  const [openedBy, setOpenedBy] = useState<"user" | "need">();
  useLayoutEffect(() => {
    if (isNeeded) setOpenedBy((by) => by ?? "need");
  }, [isNeeded]);
  const isOpen = openedBy !== undefined;
  return isOffered || isOpen ? (
    <>
      <Button
        class={kind}
        label={label}
        aria-expanded={isOpen}
        onClick={() => setOpenedBy(isOpen ? undefined : "user")}
      />
      {isOpen && (
        <Panel label={label} takesFocus={openedBy === "user"} onClose={() => setOpenedBy(undefined)}>
          {children}
        </Panel>
      )}
    </>
  ) : null;
}

interface PanelProps {
  readonly label: string;
  readonly takesFocus?: boolean;
  /** Adds a heading and a button that closes it. A panel that a menu opens needs them. */
  readonly isHeaded?: boolean;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** It stands after the button or the `Menu` that opens it, and gives the focus back there when it closes. */
export function Panel({ label, takesFocus = true, isHeaded, children, onClose }: PanelProps): VNode {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => (takesFocus ? bringForward(panel.current!) : undefined), [takesFocus]);
  const close = (): void => {
    let opener = panel.current!.previousElementSibling;
    while (opener && !opener.matches("button")) opener = opener.previousElementSibling;
    (opener as HTMLElement | null)?.focus();
    onClose();
  };
  const name = label.replace("…", "");
  return (
    <section
      ref={panel}
      class="card panel stack"
      tabIndex={-1}
      aria-label={name}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      {isHeaded && (
        <div class="panel-heading">
          <h2>{name}</h2>
          <Button class="quiet" label={m.close()} onClick={close} />
        </div>
      )}
      {children}
    </section>
  );
}

/** Its content may come later, so it is kept in view as it grows, until the focus leaves. */
function bringForward(panel: HTMLElement): () => void {
  panel.focus({ preventScroll: true });
  const observer = new ResizeObserver(() => {
    if (panel.contains(document.activeElement)) panel.scrollIntoView({ block: "nearest" });
  });
  observer.observe(panel);
  return () => observer.disconnect();
}
