import type { VNode } from "preact";
import { STRATEGIES } from "../../features/trace/index.js";
import { type Address, STEP_NAMES, without } from "../address.js";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";
import { useKeys } from "../parts/use-keys.js";
import type { Router } from "../router.js";
import type { WatchRequest } from "./request.js";

interface FieldsProps {
  readonly router: Router;
  readonly request: WatchRequest;
}

const SIDEWAYS_CHOICES = [0, 10, 100];

/** A step of one search means nothing in another. */
function startAnew(router: Router, changes: Address["values"]): void {
  router.set({ ...changes, ...without(STEP_NAMES) });
}

export function StrategySelect({ router, request }: FieldsProps): VNode {
  const choose = (name: string): void =>
    startAnew(router, { strategy: name === STRATEGIES[0].name ? undefined : name });
  return (
    <select aria-label={m.strategy()} value={request.strategy} onChange={(event) => choose(event.currentTarget.value)}>
      {STRATEGIES.map(({ name }) => (
        <option key={name} value={name}>
          {m.strategy_name({ name })}
        </option>
      ))}
    </select>
  );
}

/** The settings of a local search. */
export function StartFields({ router, request: { strategy, seed, sideways } }: FieldsProps): VNode {
  const restart = (): void => startAnew(router, { start: String((seed + 1) % Number.MAX_SAFE_INTEGER) });
  useKeys({ s: restart });
  return (
    <div class="fields look watch-bar">
      <Button label={m.restart()} aria-keyshortcuts="s" onClick={restart} />
      <label>
        {m.seed()}
        <input
          type="text"
          inputMode="numeric"
          size={6}
          value={router.address.value.values.start ?? seed}
          onInput={(event) => startAnew(router, { start: event.currentTarget.value })}
        />
      </label>
      {strategy === "hill-climbing" && (
        <label>
          {m.sideways()}
          <select value={sideways} onChange={(event) => startAnew(router, { sideways: event.currentTarget.value })}>
            {[...new Set([...SIDEWAYS_CHOICES, sideways])].map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
