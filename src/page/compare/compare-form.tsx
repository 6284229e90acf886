// The settings of a comparison: its sizes, budget, threads and engines.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { nameOf, parseEngines } from "../../features/compare/index.js";
import { ENGINES, USUAL_ENGINES } from "../../features/count/index.js";
import { type Address, shownSize } from "../address.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { m, say } from "../language.js";
import { TextField } from "../parts/controls.js";
import { ThreadsSelect } from "../parts/threads-select.js";
import { compareRequestOf, valuesOf } from "./request.js";

const TEXT_FIELDS = ["from", "to", "budget"] as const;

export function CompareForm({ app }: { app: AppModel }): VNode {
  const { values } = app.router.address.value;
  const request = attempt(() => compareRequestOf(app)).value;
  // Defaults cannot be worked out while a field is bad, so the other fields go on showing the last ones.
  const defaults = useRef<Address["values"]>({});
  if (request) defaults.current = valuesOf(request);
  const names = ENGINES.map(({ name }) => name);
  const usual = USUAL_ENGINES.map(({ name }) => name).join();
  const chosen = attempt(() => parseEngines(values.engines ?? usual)).value ?? [];
  const toggle = (toggled: string): void => {
    const next = names.filter((name) => chosen.includes(name) !== (name === toggled));
    app.router.set({ engines: next.join() === usual ? undefined : next.join() });
  };

  return (
    <fieldset class="compare-form stack">
      <legend class="visually-hidden">{m.compare_form()}</legend>
      <div class="fields">
        {TEXT_FIELDS.map((name) => (
          <TextField
            key={name}
            label={m.compare_field({ name })}
            size={5}
            inputMode={name === "budget" ? "text" : "numeric"}
            value={name === "to" ? shownSize(app.router.address.value) : (values[name] ?? defaults.current[name] ?? "")}
            onText={(text) => app.router.set({ [name]: text })}
          />
        ))}
        <ThreadsSelect app={app} />
      </div>
      <div class="engine-choices" role="group" aria-label={m.compare_engines()}>
        {ENGINES.map(({ name }) => (
          <label key={name}>
            <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
            <span>
              {say(nameOf({ engine: name, threads: 1 }))} <small class="muted">{name}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
