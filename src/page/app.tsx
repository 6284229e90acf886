// The whole page: the header, the notices that concern every view, and the view that the address names.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { counted, fileSize } from "../text/index.js";
import type { AppModel } from "./app-model.js";
import { StoppedCount } from "./count/count-controls.js";
import { m, paragraph, say } from "./language.js";
import { Masthead } from "./masthead.js";
import { takeUpdate } from "./offline.js";
import { Announcements, announce } from "./parts/announce.js";
import { Button } from "./parts/controls.js";
import { Notice, Problem } from "./parts/notice.js";
import { OnDemand } from "./parts/on-demand.js";
import { showsExamples } from "./solutions/requests.js";
import { SolutionsView } from "./solutions/solutions-view.js";

const loadExamples = async () => (await import("./large/examples-view.js")).ExamplesView;
const loadWatch = async () => (await import("./watch/watch-view.js")).WatchView;
const loadBoard = async () => (await import("./board/board-view.js")).BoardView;
const loadCheck = async () => (await import("./check/check-view.js")).CheckView;
const loadCompare = async () => (await import("./compare/compare-view.js")).CompareView;

export function App({ app }: { app: AppModel }): VNode {
  const { view, values } = app.router.address.value;
  const { value: n, problem } = app.size.value;
  const viewName = m.view_name({ view });
  const isSized = n !== undefined && view !== "compare";
  const title = isSized ? m.title_with_size({ view: viewName, n }) : m.title({ view: viewName });
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useLayoutEffect(() => announceEndings(app), [app]);

  return (
    <>
      <Masthead app={app} />
      <main class="stack">
        {problem && <Notice id="size-problem" class="notice problem" role="alert" text={say(problem)} />}
        <DownloadFailure app={app} />
        {app.counts.map(([home, model]) => home !== view && <StoppedCount key={home} model={model} />)}
        {takeUpdate.value && (
          <div class="notice offer" role="status">
            <p>{m.update_ready()}</p>
            <Button label={m.reload()} onClick={takeUpdate.value} />
          </div>
        )}
        {app.wasmProblem.value && <Notice text={paragraph(say(app.wasmProblem.value), m.without_wasm())} />}
        {app.shortage.value && <Notice text={say(app.shortage.value)} />}
        {n !== undefined &&
          view === "solutions" &&
          (!showsExamples(n, values) ? (
            <SolutionsView app={app} n={n} />
          ) : (
            <OnDemand load={loadExamples} props={{ app, n }} />
          ))}
        {n !== undefined && view === "watch" && <OnDemand load={loadWatch} props={{ app, n }} />}
        {n !== undefined && view === "board" && <OnDemand load={loadBoard} props={{ app, n }} />}
        {view === "check" && <OnDemand load={loadCheck} props={{ app }} />}
        {n !== undefined && view === "compare" && <OnDemand load={loadCompare} props={{ app }} />}
        <Announcements />
      </main>
    </>
  );
}

/** Says when a download ends behind its closed panel, or a long count behind another view. Gives the way to stop. */
function announceEndings({ download, counts, router }: AppModel): () => void {
  const stopDownloads = download.state.subscribe((state) => {
    if (download.isShown.peek()) return;
    if (state.phase === "saved") announce(m.download_saved({ ...state, size: say(fileSize(state.bytes)) }));
    if (state.phase === "cancelled") announce(m.download_cancelled());
  });
  const stopCounts = counts.map(([home, model]) =>
    model.state.subscribe((state) => {
      if (state.phase !== "counted" || !state.isLong || router.address.peek().view === home) return;
      const { link } = model;
      announce(m.count_finished({ n: state.result.n, solutions: say(counted(state.result.count, "solution")) }), {
        label: m.count_show(),
        run: () => location.assign(link),
      });
    }),
  );
  return () => [stopDownloads, ...stopCounts].forEach((stop) => stop());
}

/** A download may fail long after its panel has closed. */
function DownloadFailure({ app: { download } }: { app: AppModel }): VNode | null {
  const state = download.state.value;
  return state.phase === "failed" && !download.isShown.value ? (
    <div class="notice offer">
      <Problem reason={state.problem} />
      <Button label={m.hide()} onClick={() => download.dismiss()} />
    </div>
  ) : null;
}
