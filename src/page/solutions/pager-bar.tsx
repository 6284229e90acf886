// Says which solutions are shown, and turns the page.

import type { ComponentChildren, VNode } from "preact";
import type { PageRequest } from "../../features/list/index.js";
import { grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { mayMoveOn } from "../job-slot.js";
import { m } from "../language.js";
import { useKeys } from "../parts/use-keys.js";
import { pageRequestOf } from "./requests.js";

export type Direction = -1 | 1;

interface PagerProps {
  /** The heading. */
  readonly children: ComponentChildren;
  canTurn(direction: Direction): boolean;
  onTurn(direction: Direction): void;
}

/** Previous and Next, which the arrow keys also press. */
export function Pager({ children, canTurn, onTurn }: PagerProps): VNode {
  useKeys({ ArrowLeft: () => onTurn(-1), ArrowRight: () => onTurn(1) });
  const stepButton = (direction: Direction, label: string, key: string): VNode => (
    <button
      type="button"
      class={direction > 0 ? "primary" : undefined}
      aria-keyshortcuts={key}
      aria-disabled={!canTurn(direction)}
      onClick={() => onTurn(direction)}
    >
      {direction < 0 && <span aria-hidden="true">← </span>}
      <span class={direction < 0 ? "if-wide" : undefined}>{label}</span>
      {direction > 0 && <span aria-hidden="true"> →</span>}
    </button>
  );
  return (
    <div class="pager-bar">
      <h2 aria-live="polite">{children}</h2>
      <div class="steps">
        {stepButton(-1, m.previous(), "ArrowLeft")}
        {stepButton(1, m.next(), "ArrowRight")}
      </div>
    </div>
  );
}

export function PagerBar({ app, request }: { app: AppModel; request: PageRequest }): VNode {
  const { n } = request;
  const { page } = app.pager.state.value;
  const { total } = app.count;
  const first = page?.first ?? request.first;
  const last = first + BigInt(Math.max(1, page?.boards.length ?? 1)) - 1n;
  return (
    <Pager
      canTurn={(direction) => firstAfterTurn(app, n, direction) !== undefined}
      onTurn={(direction) => turn(app, n, direction)}
    >
      {last === first
        ? m.solution_heading({ number: grouped(first) })
        : m.pager_numbers({ first: grouped(first), last: grouped(last) })}{" "}
      {total !== undefined && <span class="muted">{m.of_total({ total: grouped(total) })}</span>}
    </Pager>
  );
}

function turn(app: AppModel, n: number, direction: Direction): void {
  const first = firstAfterTurn(app, n, direction);
  if (first !== undefined && mayMoveOn()) app.goTo(first);
}

/** The first number after a turn, if there is such a page. It reads the address, so that quick presses all count. */
function firstAfterTurn(app: AppModel, n: number, direction: Direction): bigint | undefined {
  const { first, length } = pageRequestOf(n, app.router.address.value.values);
  const target = first + BigInt(direction * length);
  if (direction < 0) return first === 1n ? undefined : target < 1n ? 1n : target;
  const { page, loading } = app.pager.state.value;
  const { total } = app.count;
  return (total === undefined ? loading || page?.hasNext : target <= total) ? target : undefined;
}
