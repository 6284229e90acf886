import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PageRequest } from "../../features/list/index.js";
import { grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { m, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { Gradually } from "../parts/gradually.js";
import { OnDemand } from "../parts/on-demand.js";
import { ProgressLine, withTimeLeft } from "../parts/progress-line.js";
import { CountCard } from "./count-card.js";
import { ImagesCard } from "./images-card.js";
import { JumpBar } from "./jump-bar.js";
import { PagerBar } from "./pager-bar.js";
import { pageRequestOf } from "./requests.js";
import { SolutionCard } from "./solution-card.js";

const loadDownload = async () => (await import("../download/download-card.js")).DownloadCard;

export function SolutionsView({ app, n }: { app: AppModel; n: number }): VNode {
  const request = attempt(() => pageRequestOf(n, app.router.address.value.values));
  const { page, loading, search, problem, wasCancelled } = app.pager.state.value;
  const hasSolutions = page?.boards.length !== 0;
  const { isOpen, isRunning } = app.download;
  return (
    <>
      <CountCard app={app} n={n} />
      <section
        class={search ? "solutions stack searching" : "solutions stack"}
        aria-label={m.solutions()}
        aria-busy={loading}
      >
        {hasSolutions && <JumpBar app={app} n={n} />}
        {(isRunning || (isOpen.value && hasSolutions)) && (
          <OnDemand load={loadDownload} props={{ app, puzzle: { n } }} />
        )}
        {request.value && !problem ? (
          hasSolutions && <SolutionList app={app} request={request.value} />
        ) : (
          <div class="notice offer">
            <p role="alert">{say(request.problem ?? problem!)}</p>
            {wasCancelled && request.value && (
              <Button label={m.pager_search_again()} onClick={() => app.pager.show(request.value)} />
            )}
            <Button label={m.pager_show_first()} onClick={() => app.goTo(1n)} />
          </div>
        )}
      </section>
    </>
  );
}

function SolutionList({ app, request }: { app: AppModel; request: PageRequest }): VNode {
  const { page, search } = app.pager.state.value;
  const progress = search?.progress ? withTimeLeft(search.progress) : { note: "" };
  const isOne = request.length === 1;
  const label = m.pager_searching({ number: grouped(request.first) });
  // Turning a page renders twice, and the memo spares the first time, which has no new boards.
  const cards = useMemo(
    () =>
      page?.boards
        .slice(0, request.length)
        .map((board, index) => (
          <SolutionCard key={index} board={board} number={page.first + BigInt(index)} canSave={isOne} />
        )),
    [page, request.length, isOne],
  );
  return (
    <>
      {search && (
        <div class="card">
          <p>{label}…</p>
          <ProgressLine label={label} {...progress} onCancel={() => app.pager.cancel()} />
        </div>
      )}
      <PagerBar app={app} request={request} />
      <div class={isOne ? "one" : "many"} style={{ "--n": request.n }}>
        {cards && <Gradually items={cards} />}
      </div>
      {isOne && page && <ImagesCard app={app} solution={{ board: page.boards[0], number: page.first }} />}
    </>
  );
}
