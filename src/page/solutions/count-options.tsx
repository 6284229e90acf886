// The rarer choices about a count: its method, its threads, and the file that carries it to another machine.

import type { VNode } from "preact";
import { DEFAULT_ENGINE, ENGINES } from "../../features/count/index.js";
import type { AppModel } from "../app-model.js";
import { ExportCount } from "../count/count-controls.js";
import { isSaved } from "../count/count-state.js";
import { m } from "../language.js";
import { Group, SelectField } from "../parts/controls.js";
import { OpenFile } from "../parts/files.js";
import { ThreadsSelect } from "../parts/threads-select.js";

export function CountOptions({ app, onFiles }: { app: AppModel; onFiles(files: File[]): void }): VNode {
  const { engine = DEFAULT_ENGINE } = app.router.address.value.values;
  const engines = ENGINES.map(
    ({ name, runsAs }) => [name, m.engine_option({ name, where: m.engine_where({ runsAs }) })] as const,
  );
  const choose = (name: string): void => app.setEngine(name);
  const state = app.count.state.value;
  const canExport = isSaved(state) || (state.phase === "failed" && app.count.checkpoint !== undefined);
  return (
    <>
      <div class="fields">
        <SelectField label={m.count_method()} options={engines} value={engine.toLowerCase()} onChoose={choose} />
        <ThreadsSelect app={app} />
      </div>
      <p class="muted small">{m.count_settings_note()}</p>
      <Group heading={m.checkpoint()}>
        <p class="muted small">{m.checkpoint_note()}</p>
        <div class="fields">
          {canExport && <ExportCount model={app.count} />}
          <OpenFile label={m.checkpoint_open()} onFiles={onFiles} />
        </div>
      </Group>
    </>
  );
}
