import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { QUEEN_PATH } from "../formats/picture.js";
import { VIEWS, type View, formatAddress } from "./address.js";
import type { AppModel } from "./app-model.js";
import { LANGUAGES, chooseLanguage, language, translate } from "./language/language.js";
import { takeUpdate } from "./offline.js";
import { OnDemand } from "./parts/on-demand.js";
import { SizeField } from "./parts/size-field.js";
import { SolutionsView } from "./solutions/solutions-view.js";

const TITLES: Record<View, string> = {
  solutions: "Solutions",
  watch: "Watch",
  board: "Your board",
  check: "Check",
  compare: "Compare",
};
const loadWatch = async () => (await import("./watch/watch-view.js")).WatchView;
const loadBoard = async () => (await import("./board/board-view.js")).BoardView;
const loadCheck = async () => (await import("./check/check-view.js")).CheckView;
const loadCompare = async () => (await import("./compare/compare-view.js")).CompareView;

export function App({ app }: { app: AppModel }): VNode {
  const { view, values } = app.router.address.value;
  const n = app.size.value.value;
  const spoken = language.value;
  const other = spoken === "en" ? "zh-Hans" : "en";
  useEffect(() => {
    document.title = translate(`${TITLES[view]}${n === undefined ? "" : ` for n = ${n}`} · Queens`);
  }, [view, n, spoken]);

  return (
    <>
      <header class="masthead">
        <h1 translate={false}>
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <path d={QUEEN_PATH} />
          </svg>
          Queens
        </h1>
        <button type="button" class="quiet language" lang={other} onClick={() => void chooseLanguage(other)}>
          {LANGUAGES[other]}
        </button>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <a key={name} href={formatAddress({ view: name, values })} aria-current={name === view && "page"}>
              {TITLES[name]}
            </a>
          ))}
        </nav>
      </header>
      {/* All of it is made anew in another language. */}
      <main key={spoken}>
        <SizeField app={app} />
        {takeUpdate.value && (
          <div class="notice offer" role="status">
            <p>A new version of Queens is ready.</p>
            <button type="button" onClick={takeUpdate.value}>
              Reload
            </button>
          </div>
        )}
        {app.wasmProblem.value && (
          <p class="notice" role="status">
            {app.wasmProblem.value} Queens goes on with TypeScript, which gives the same answers more slowly.
          </p>
        )}
        {app.shortage.value && (
          <p class="notice" role="status">
            {app.shortage.value}
          </p>
        )}
        {n !== undefined && view === "solutions" && <SolutionsView app={app} n={n} />}
        {n !== undefined && view === "watch" && <OnDemand load={loadWatch} props={{ app, n }} />}
        {n !== undefined && view === "board" && <OnDemand load={loadBoard} props={{ app, n }} />}
        {view === "check" && <OnDemand load={loadCheck} props={{ app }} />}
        {n !== undefined && view === "compare" && <OnDemand load={loadCompare} props={{ app, n }} />}
      </main>
      <footer>Everything is computed on this device. Nothing is sent anywhere.</footer>
    </>
  );
}
