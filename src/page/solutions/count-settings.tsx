import type { VNode } from "preact";
import { DEFAULT_ENGINE, ENGINES } from "../../features/count/index.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { SelectField } from "../parts/controls.js";
import { ThreadsSelect } from "../parts/threads-select.js";

export function CountSettings({ app }: { app: AppModel }): VNode {
  const { engine = DEFAULT_ENGINE, gpu } = app.router.address.value.values;
  const engines = ENGINES.map(
    ({ name, algorithm, runsAs }) =>
      [name, m.engine_option({ name, algorithm: m.algorithm({ algorithm }), runsAs })] as const,
  );
  const choose = (name: string): void => app.router.set({ engine: name === DEFAULT_ENGINE ? undefined : name });
  return (
    <details class="settings" onToggle={() => app.findGpu()}>
      <summary>{m.count_settings()}</summary>
      <div class="fields">
        <SelectField label={m.engine()} options={engines} value={engine.toLowerCase()} onChoose={choose} />
        <ThreadsSelect app={app} />
        {app.gpu.value && (
          <label class="small">
            <input
              type="checkbox"
              role="switch"
              checked={gpu !== "off"}
              onChange={(event) => app.router.set({ gpu: event.currentTarget.checked ? undefined : "off" })}
            />{" "}
            {m.count_use_gpu({ name: app.gpu.value.name })}
          </label>
        )}
      </div>
    </details>
  );
}
