import type { VNode } from "preact";
import { DEFAULT_ENGINE, ENGINES } from "../../features/count/index.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { ThreadsSelect } from "../parts/threads-select.js";

export function CountSettings({ app }: { app: AppModel }): VNode {
  const choose = (name: string): void => app.router.set({ engine: name === DEFAULT_ENGINE ? undefined : name });
  return (
    <details class="settings" onToggle={() => app.findGpu()}>
      <summary>{m.count_settings()}</summary>
      <div class="fields">
        <label class="field">
          {m.engine()}
          <select
            value={app.router.address.value.values.engine?.toLowerCase() ?? DEFAULT_ENGINE}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {ENGINES.map(({ name, algorithm, runsAs }) => (
              <option key={name} value={name}>
                {m.engine_option({ name, algorithm: m.algorithm({ algorithm }), runsAs })}
              </option>
            ))}
          </select>
        </label>
        <ThreadsSelect app={app} />
        {app.gpu.value && (
          <label class="small">
            <input
              type="checkbox"
              role="switch"
              checked={app.router.address.value.values.gpu !== "off"}
              onChange={(event) => app.router.set({ gpu: event.currentTarget.checked ? undefined : "off" })}
            />{" "}
            {m.count_use_gpu({ name: app.gpu.value.name })}
          </label>
        )}
      </div>
    </details>
  );
}
