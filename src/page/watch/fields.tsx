// The fields that choose the strategy, its start, the look of the board and the panels beside it.

import type { VNode } from "preact";
import { lineName } from "../../board/index.js";
import { DIRECTIONS, type Direction, STRATEGIES, type StrategyName } from "../../features/trace/index.js";
import { type Address, STEP_NAMES, without } from "../address.js";
import { m, say } from "../language.js";
import { Button, Switch } from "../parts/controls.js";
import { Menu } from "../parts/menu.js";
import { useKeys } from "../parts/use-keys.js";
import type { Router } from "../router.js";
import { DISC_WIDTHS, type Look, PANELS, type Panel, type WatchRequest, panelsOf } from "./request.js";

interface FieldsProps {
  readonly router: Router;
  readonly request: WatchRequest;
}

const SIDEWAYS_CHOICES = [0, 10, 100];

/** A step of one search means nothing in another. */
function startAnew(router: Router, changes: Address["values"]): void {
  router.set({ ...changes, ...without(STEP_NAMES) });
}

/** The choice of strategy, and its idea in two sentences. */
export function StrategyField({ router, request, by }: FieldsProps & { by: Direction }): VNode {
  const choose = (name: string): void =>
    startAnew(router, { strategy: name === STRATEGIES[0].name ? undefined : name });
  return (
    <div class="strategy watch-bar">
      <select
        aria-label={m.strategy()}
        value={request.strategy}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {STRATEGIES.map(({ name }) => (
          <option key={name} value={name}>
            {m.strategy_name({ name })}
          </option>
        ))}
      </select>
      <p>{m.strategy_idea({ name: request.strategy, line: say(lineName(by.name)) })}</p>
    </div>
  );
}

/** Hides the panels that a teacher does not need, so that the others grow. */
export function PanelsMenu({ router, look, strategy }: { router: Router; look: Look; strategy: StrategyName }): VNode {
  const panels = panelsOf(strategy);
  const labels: Record<Panel, string> = {
    board: m.panel_board(),
    code: m.code(),
    arrays: strategy === "backtracking" ? m.arrays() : m.free_squares({ by: look.by.name }),
    tree: panels.includes("arrays") ? m.tree() : m.pairs_plot(),
  };
  const show = (panel: Panel, isOn: boolean): void => {
    const hidden = PANELS.filter((each) => (each === panel ? !isOn : look.hidden.includes(each)));
    router.replace({ hide: hidden.join() || undefined });
  };
  return (
    <Menu label={m.panels()}>
      {panels.map((panel) => (
        <Switch
          key={panel}
          label={labels[panel]}
          isOn={!look.hidden.includes(panel)}
          onSwitch={(isOn) => show(panel, isOn)}
        />
      ))}
    </Menu>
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

export function LookFields({ router, look }: { router: Router; look: Look }): VNode {
  const choose = (name: string) => (event: { currentTarget: { value: string } }) =>
    router.replace({ [name]: event.currentTarget.value.replace("#", "") });
  return (
    <div class="fields look">
      <select aria-label={m.look_direction()} value={look.by.name} onChange={choose("by")}>
        {DIRECTIONS.map(({ name }) => (
          <option key={name} value={name}>
            {m.look_by({ by: name })}
          </option>
        ))}
      </select>
      <select aria-label={m.queens()} value={look.piece} onChange={choose("piece")}>
        <option value="disc">{m.look_discs()}</option>
        <option value="glyph">{m.look_glyphs()}</option>
      </select>
      <label>
        {m.look_colour()} <input type="color" value={look.colour} onInput={choose("colour")} />
      </label>
      {look.piece === "disc" && (
        <label>
          {m.size()} <input type="range" {...DISC_WIDTHS} value={look.disc} onInput={choose("disc")} />
        </label>
      )}
    </div>
  );
}
