import type { VNode } from "preact";
import { parseEngines } from "../../features/compare/index.js";
import { ENGINES, USUAL_ENGINES } from "../../features/count/index.js";
import type { AppModel } from "../app-model.js";
import { ThreadsSelect } from "../parts/threads-select.js";
import { read } from "../reading.js";
import { choicesOf } from "./request.js";

const TEXT_FIELDS = [
  ["from", "From size", "numeric"],
  ["to", "To size", "numeric"],
  ["budget", "Seconds allowed a run", "text"],
] as const;

export function CompareForm({ app, n }: { app: AppModel; n: number }): VNode {
  const { values } = app.router.address.value;
  const choices = choicesOf(n, values);
  const names = ENGINES.map(({ name }) => name);
  const usual = (app.gpu.value ? ENGINES : USUAL_ENGINES).map(({ name }) => name).join();
  const chosen = read(() => parseEngines(values.engines ?? usual)).value ?? [];
  const toggle = (toggled: string): void => {
    const next = names.filter((name) => chosen.includes(name) !== (name === toggled));
    app.router.set({ engines: next.join() === usual ? undefined : next.join() });
  };

  return (
    <fieldset class="compare-form" disabled={app.compare.state.value.phase === "running"}>
      <legend class="visually-hidden">What to compare</legend>
      <div class="fields">
        {TEXT_FIELDS.map(([name, label, inputMode]) => (
          <label key={name} class="field">
            {label}
            <input
              type="text"
              size={5}
              inputMode={inputMode}
              autocomplete="off"
              value={choices[name]}
              onInput={(event) => app.router.set({ [name]: event.currentTarget.value })}
            />
          </label>
        ))}
        <ThreadsSelect app={app} />
      </div>
      <div class="engine-choices" role="group" aria-label="Engines">
        {ENGINES.map(({ name, algorithm: method, runsAs }) => (
          <label key={name}>
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
            <span>
              {name}
              <small class="muted">
                {runsAs}: {method}
              </small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
