import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { QUEEN_PATH } from "../formats/picture.js";
import { VIEWS, formatAddress } from "./address.js";
import type { AppModel } from "./app-model.js";
import { LANGUAGES, chooseLanguage, language, m, paragraph, say } from "./language.js";
import { takeUpdate } from "./offline.js";
import { Button } from "./parts/controls.js";
import { Notice } from "./parts/notice.js";
import { OnDemand } from "./parts/on-demand.js";
import { SizeField } from "./parts/size-field.js";
import { SolutionsView } from "./solutions/solutions-view.js";

const loadWatch = async () => (await import("./watch/watch-view.js")).WatchView;
const loadBoard = async () => (await import("./board/board-view.js")).BoardView;
const loadCheck = async () => (await import("./check/check-view.js")).CheckView;
const loadCompare = async () => (await import("./compare/compare-view.js")).CompareView;

export function App({ app }: { app: AppModel }): VNode {
  const { view, values } = app.router.address.value;
  const n = app.size.value.value;
  const other = language.value === "en" ? "zh-Hans" : "en";
  const viewName = m.view_name({ view });
  const title = n === undefined ? m.title({ view: viewName }) : m.title_with_size({ view: viewName, n });
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <>
      <header class="masthead">
        <h1>
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <path d={QUEEN_PATH} />
          </svg>
          Queens
        </h1>
        <Button
          class="quiet language"
          label={LANGUAGES[other]}
          lang={other}
          onClick={() => void chooseLanguage(other)}
        />
        <nav aria-label={m.views()}>
          {VIEWS.map((name) => (
            <a key={name} href={formatAddress({ view: name, values })} aria-current={name === view && "page"}>
              {m.view_name({ view: name })}
            </a>
          ))}
        </nav>
      </header>
      <main class="stack">
        <SizeField app={app} />
        {takeUpdate.value && (
          <div class="notice offer" role="status">
            <p>{m.update_ready()}</p>
            <Button label={m.reload()} onClick={takeUpdate.value} />
          </div>
        )}
        {app.wasmProblem.value && <Notice text={paragraph(say(app.wasmProblem.value), m.without_wasm())} />}
        {app.shortage.value && <Notice text={say(app.shortage.value)} />}
        {n !== undefined && view === "solutions" && <SolutionsView app={app} n={n} />}
        {n !== undefined && view === "watch" && <OnDemand load={loadWatch} props={{ app, n }} />}
        {n !== undefined && view === "board" && <OnDemand load={loadBoard} props={{ app, n }} />}
        {view === "check" && <OnDemand load={loadCheck} props={{ app }} />}
        {n !== undefined && view === "compare" && <OnDemand load={loadCompare} props={{ app, n }} />}
      </main>
      <footer>{m.footer()}</footer>
    </>
  );
}
