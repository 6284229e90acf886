import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DEFAULT_ENGINE, ENGINES } from "../../features/count/index.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { SelectField, Switch } from "../parts/controls.js";
import { ThreadsSelect } from "../parts/threads-select.js";

export function CountSettings({ app }: { app: AppModel }): VNode {
  const { engine = DEFAULT_ENGINE, gpu } = app.router.address.value.values;
  useLayoutEffect(() => app.findGpu(), [app]);
  const engines = ENGINES.map(
    ({ name, algorithm, runsAs }) =>
      [name, m.engine_option({ name, algorithm: m.algorithm({ algorithm }), runsAs })] as const,
  );
  const choose = (name: string): void => app.router.set({ engine: name === DEFAULT_ENGINE ? undefined : name });
  return (
    <div class="fields">
      <SelectField label={m.engine()} options={engines} value={engine.toLowerCase()} onChoose={choose} />
      <ThreadsSelect app={app} />
      {app.gpu.value && (
        <Switch
          label={m.count_use_gpu({ name: app.gpu.value.name })}
          isOn={gpu !== "off"}
          onSwitch={(isOn) => app.router.set({ gpu: isOn ? undefined : "off" })}
        />
      )}
    </div>
  );
}
