// The count in Solutions: its total, and how that was found.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { DEFAULT_ENGINE, GPU_ENGINE, engineNamed, sourceName } from "../../features/count/index.js";
import { counted, exactTime, noSolution } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { CountControls, CountNotes } from "../count/count-controls.js";
import { MAX_AUTOMATIC_SIZE } from "../count/count-model.js";
import type { Answer } from "../count/count-state.js";
import { m, paragraph, say } from "../language.js";
import { Switch } from "../parts/controls.js";
import { Figure } from "../parts/figures.js";
import { Problem } from "../parts/notice.js";
import { OnDemand } from "../parts/on-demand.js";
import { countRequestOf } from "./requests.js";

const loadHowMany = async () => (await import("../large/how-many.js")).HowMany;

/** A browser's clock has coarse ticks, and may measure nothing at all. */
const MIN_SHOWN_MS = 0.1;

export function CountCard({ app, n }: { app: AppModel; n: number }): VNode {
  const { values } = app.router.address.value;
  const { value: request, problem } = attempt(() => countRequestOf(n, values));
  const state = app.count.state.value;
  // Above the default engine's sizes, the estimate is the answer. Only an engine that the user chose is an error.
  const isOutOfReach = state.phase === "refused" && values.engine === undefined;
  const isChosen = (values.engine ?? values.threads) !== undefined;
  const puzzle = useMemo(() => ({ n }), [n]);
  const suitsGpu = n > MAX_AUTOMATIC_SIZE && n <= engineNamed(GPU_ENGINE).maxSize && state.phase !== "counted";
  return (
    <section class="count" aria-label={m.count()}>
      <div class="count-body">
        <div role="status">{state.phase === "counted" && <Total {...state} isChosen={isChosen} />}</div>
        {n > MAX_AUTOMATIC_SIZE && state.phase !== "counted" && <OnDemand load={loadHowMany} props={{ app, puzzle }} />}
        {problem && <Problem reason={problem} />}
        {!problem && !isOutOfReach && <CountControls model={app.count} label={m.count_start()} />}
      </div>
      {request && suitsGpu && <GpuOffer app={app} isOn={engineNamed(request.engine).adapter !== undefined} />}
      <CountNotes model={app.count} />
    </section>
  );
}

/** It names the method only if the user chose that or the threads, or if another method had to stand in. */
function Total({ result, wasSaved, isChosen }: Answer & { isChosen: boolean }): VNode {
  const { n, count, engine, threads, ownSeconds, agreesWith } = result;
  const time = exactTime(Math.max(MIN_SHOWN_MS, ownSeconds * 1000));
  const how = wasSaved ? m.counted_and_saved({ time }) : m.counted_here({ time });
  const namesMethod = !wasSaved && (isChosen || engine !== DEFAULT_ENGINE);
  return (
    <>
      <Figure value={count} unit={m.count_unit({ count: String(count) })} />
      <p class="muted small">
        {count === 0n
          ? say(noSolution(n))
          : paragraph(
              how,
              agreesWith !== undefined && m.count_matches({ source: say(sourceName(agreesWith)) }),
              namesMethod && m.counted_on_threads({ engine, threads: say(counted(threads, "thread")) }),
            )}
      </p>
    </>
  );
}

/** Finding the GPU's name runs nothing on it. */
function GpuOffer({ app, isOn }: { app: AppModel; isOn: boolean }): VNode | null {
  useLayoutEffect(() => app.findGpu(), [app]);
  if (!app.gpu.value) return null;
  return (
    <div>
      <Switch
        label={m.count_use_gpu({ name: app.gpu.value.name })}
        isOn={isOn}
        onSwitch={(isWanted) => app.setEngine(isWanted ? GPU_ENGINE : undefined)}
      />
      <p class="muted small">{m.count_gpu_unmeasured()}</p>
    </div>
  );
}
