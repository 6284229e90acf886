// The layout that every view with a board shares.

import type { ComponentChildren, VNode } from "preact";

interface BoardLayoutProps {
  readonly class: string;
  /** What the view is about. It stands above the rest, and on a phone above the board too. */
  readonly lead?: ComponentChildren;
  readonly board: ComponentChildren;
  /** The answer and the main control come first, so that a phone shows them under the board. */
  readonly children: ComponentChildren;
}

/** A view: its board, as large as the window allows, and the rest beside it or below. */
export function BoardLayout({ class: kind, lead, board, children }: BoardLayoutProps): VNode {
  return (
    <div class={`layout ${kind}`}>
      {lead && <div class="lead stack">{lead}</div>}
      <div class="stage stack">{board}</div>
      <div class="side stack">{children}</div>
    </div>
  );
}
