import type { VNode } from "preact";
import type { AppModel } from "../app-model.js";
import { read } from "../reading.js";
import { CountCard } from "./count-card.js";
import { PagerBar } from "./pager-bar.js";
import { pageRequestOf } from "./requests.js";
import { SolutionCard } from "./solution-card.js";

export function SolutionsView({ app, n }: { app: AppModel; n: number }): VNode {
  return (
    <>
      <CountCard app={app} n={n} />
      <SolutionList app={app} n={n} />
    </>
  );
}

function SolutionList({ app, n }: { app: AppModel; n: number }): VNode | null {
  const request = read(() => pageRequestOf(n, app.router.address.value.values));
  const { page, loading, problem } = app.pager.state.value;
  if (!request.value || problem) {
    return (
      <div class="notice offer">
        <p role="alert">{request.problem ?? problem}</p>
        <button type="button" onClick={() => app.router.set({ at: undefined })}>
          Show the first solution
        </button>
      </div>
    );
  }
  if (page?.boards.length === 0) return null;

  return (
    <section class="solutions" aria-label="Solutions" aria-busy={loading}>
      <PagerBar app={app} request={request.value} />
      {loading && <p class="searching muted">Searching…</p>}
      <div class={request.value.length === 1 ? "one" : "many"} style={{ "--n": n }}>
        {page?.boards.slice(0, request.value.length).map((board, index) => (
          <SolutionCard key={index} board={board} number={page.first + BigInt(index)} />
        ))}
      </div>
    </section>
  );
}
