// The Solutions view, which is the first that a visitor sees.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Numbered } from "../../board/index.js";
import type { Page, PageRequest } from "../../features/list/index.js";
import { boardSvg } from "../../formats/picture.js";
import { grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { type Attempt, attempt } from "../attempt.js";
import { DownloadDisclosure } from "../download/download-disclosure.js";
import { mayMoveOn } from "../job-slot.js";
import { m, say } from "../language.js";
import { BoardDrawing } from "../parts/board-drawing.js";
import { BoardFrame } from "../parts/board-frame.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Button, Group } from "../parts/controls.js";
import { JobProgress, JobStatus } from "../parts/job-status.js";
import { Gradually, OnDemand } from "../parts/on-demand.js";
import { SavePicture } from "../parts/save-picture.js";
import { Actions } from "./actions.js";
import { CountCard } from "./count-card.js";
import { ImagesCard } from "./images-card.js";
import { JumpBar } from "./jump-bar.js";
import { PagerBar } from "./pager-bar.js";
import { PAGE_LENGTH, pageRequestOf } from "./requests.js";
import { useSavedCountFiles } from "./saved-count-files.js";
import { CopySolution, GridText, SolutionBoard, SolutionCard, Task } from "./solution-card.js";

const loadCountOptions = async () => (await import("./count-options.js")).CountOptions;

export function SolutionsView({ app, n }: { app: AppModel; n: number }): VNode {
  const { values } = app.router.address.value;
  const request = attempt(() => pageRequestOf(n, values));
  const { page, loading, search } = app.pager.state.value;
  const hasSolutions = page?.boards.length !== 0;
  const isOne = values.show !== "page" || !hasSolutions;
  const solution = page?.boards[0] && { board: page.boards[0], number: page.first };
  const one = solution ? (
    <SolutionBoard {...solution} />
  ) : (
    <BoardFrame n={n}>
      <BoardDrawing board={[]} n={n} />
    </BoardFrame>
  );
  const savedCounts = useSavedCountFiles(app);
  return (
    <BoardLayout
      class={isOne ? "solutions" : "solutions many"}
      lead={<Task n={n} />}
      board={
        <section
          class={search ? "boards searching" : "boards"}
          style={{ "--n": n }}
          aria-label={m.solutions()}
          aria-busy={loading}
        >
          {isOne ? one : <Cards page={page} />}
        </section>
      }
    >
      <CountCard app={app} n={n} />
      {hasSolutions && <Paging app={app} request={request} />}
      <Actions
        app={app}
        keepsakes={isOne && solution && <Keepsakes {...solution} />}
        paging={hasSolutions && <PageLength app={app} isOne={isOne} />}
        counting={<OnDemand load={loadCountOptions} props={{ app, onFiles: savedCounts.open }} />}
      >
        <DownloadDisclosure app={app} puzzle={{ n }} isListed isOffered={hasSolutions} />
        <a class="play-link" href="#/board?play=on">
          {m.play_offer()}
        </a>
      </Actions>
      <JobStatus slot={savedCounts.opening} label={m.checkpoint_read()} />
      {hasSolutions && <JumpBar app={app} n={n} />}
      {isOne && solution && (
        <div class="likenesses">
          <Group heading={m.as_text()}>
            <GridText board={solution.board} />
          </Group>
          <ImagesCard app={app} solution={solution} />
        </div>
      )}
    </BoardLayout>
  );
}

function Cards({ page }: { page?: Page }): VNode {
  // Turning a page renders twice, and the memo spares the first time, which has no new boards.
  const cards = useMemo(
    () =>
      page?.boards.map((board, index) => (
        <SolutionCard key={index} board={board} number={page.first + BigInt(index)} />
      )),
    [page],
  );
  return <Gradually items={cards ?? []} />;
}

function Paging({ app, request }: { app: AppModel; request: Attempt<PageRequest> }): VNode {
  const { search, problem, wasCancelled } = app.pager.state.value;
  if (!request.value || problem) {
    return (
      <div class="notice offer">
        <p role="alert">{say(request.problem ?? problem!)}</p>
        {wasCancelled && request.value && (
          <Button label={m.pager_search_again()} onClick={() => app.pager.show(request.value)} />
        )}
        <Button label={m.pager_show_first()} onClick={() => app.goTo(1n)} />
      </div>
    );
  }
  const label = m.pager_searching({ number: grouped(request.value.first) });
  return (
    <>
      <PagerBar app={app} request={request.value} />
      {search && <JobProgress label={label} progress={search.progress} job={app.pager} />}
    </>
  );
}

/** The menu's item that changes between one solution and a page of them. */
function PageLength({ app, isOne }: { app: AppModel; isOne: boolean }): VNode {
  return (
    <Button
      label={isOne ? m.pager_page({ length: PAGE_LENGTH }) : m.pager_single()}
      onClick={() => mayMoveOn() && app.router.set({ show: isOne ? "page" : undefined })}
    />
  );
}

/** The menu's items that take this one solution along. */
function Keepsakes({ board, number }: Numbered): VNode {
  return (
    <>
      <SavePicture draw={() => boardSvg(board)} name={`queens-${board.length}-solution-${number}`} />
      <CopySolution board={board} number={number} label={m.copy_text()} />
    </>
  );
}
