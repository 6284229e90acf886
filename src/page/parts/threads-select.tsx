import type { VNode } from "preact";
import { defaultThreads, parseThreads } from "../../runtime/index.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { read } from "../reading.js";

export function ThreadsSelect({ app }: { app: AppModel }): VNode {
  const { threads = "" } = app.router.address.value.values;
  const cores = defaultThreads(app.runtime.cores);
  const choices = new Set(Array.from({ length: cores }, (_, index) => index + 1));
  // A link may come from a machine with more cores.
  const linked = read(() => parseThreads(threads)).value;
  if (linked) choices.add(linked);

  return (
    <label class="field">
      {m.threads()}
      <select
        value={threads && String(linked)}
        onChange={(event) => app.router.set({ threads: event.currentTarget.value || undefined })}
      >
        <option value="">{m.threads_automatic({ cores })}</option>
        {[...choices].map((choice) => (
          <option key={choice} value={choice}>
            {choice}
          </option>
        ))}
      </select>
    </label>
  );
}
