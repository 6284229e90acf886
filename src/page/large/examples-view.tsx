// Solutions from n = 30, where it shows examples from a random search in place of a numbered list.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_SEARCH_SIZE, parseSeed } from "../../board/index.js";
import { grid } from "../../formats/format.js";
import { MAX_PICTURE_SIZE, boardSvg } from "../../formats/picture.js";
import { grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { CountNotes } from "../count/count-controls.js";
import { DownloadDisclosure } from "../download/download-disclosure.js";
import { mayMoveOn } from "../job-slot.js";
import { m } from "../language.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Button, Group } from "../parts/controls.js";
import { CopyButton } from "../parts/copy-button.js";
import { JobStatus } from "../parts/job-status.js";
import { SavePicture } from "../parts/save-picture.js";
import { Actions } from "../solutions/actions.js";
import { type Direction, Pager } from "../solutions/pager-bar.js";
import { GridText, Task } from "../solutions/solution-card.js";
import { type Example, ExamplesModel } from "./examples-model.js";
import { HowMany } from "./how-many.js";
import { LargeDrawing } from "./large-drawing.js";
import { ViewportControls } from "./viewport-controls.js";
import { type Viewport, whole } from "./viewport.js";

/** A larger grid of @ and # is too fine to read. */
const MAX_TEXT_SIZE = 64;

export function ExamplesView({ app, n }: { app: AppModel; n: number }): VNode {
  const { seed = "1" } = app.router.address.value.values;
  const model = useMemo(() => new ExamplesModel(app.runtime), [app]);
  useLayoutEffect(() => {
    model.show(n, seed);
    return () => model.slot.clear();
  }, [model, n, seed]);
  const puzzle = useMemo(() => ({ n }), [n]);
  const { phase } = model.slot.state.value;
  const isCurrent = model.shown.value?.columns.length === n && (phase === "working" || phase === "done");
  const example = isCurrent ? model.shown.value : undefined;

  // Each example opens on the whole board.
  const [moved, setMoved] = useState<{ example?: Example; view?: Viewport }>({});
  const viewIn = (last: typeof moved): Viewport => (last.example === example && last.view) || whole(n);
  const setView = (change: (old: Viewport) => Viewport): void =>
    setMoved((last) => ({ example, view: change(viewIn(last)) }));
  const drawing = { columns: example?.columns, n, view: viewIn(moved), setView };
  return (
    <BoardLayout
      class="solutions examples"
      lead={<Task n={n} />}
      board={
        <section class="boards" aria-label={m.solutions()} aria-busy={phase === "working"}>
          <LargeDrawing {...drawing} />
        </section>
      }
    >
      <section class="count" aria-label={m.count()}>
        <div class="count-body">
          <HowMany app={app} puzzle={puzzle} />
        </div>
        <CountNotes model={app.count} />
      </section>
      <ExamplePager app={app} shown={example?.seed} />
      <JobStatus slot={model.slot} label={m.solve()} />
      <Actions app={app} keepsakes={example && <Keepsakes {...example} />}>
        <DownloadDisclosure app={app} puzzle={puzzle} isListed={false} isOffered />
      </Actions>
      <p class="muted small">
        {m.examples_note()}{" "}
        {n <= MAX_SEARCH_SIZE && <Button class="in-text" label={m.examples_in_order()} onClick={() => app.goTo(1n)} />}
      </p>
      <Group heading={m.zoom()}>
        <ViewportControls {...drawing} />
      </Group>
      {example && n <= MAX_TEXT_SIZE && (
        <Group heading={m.as_text()}>
          <GridText board={[...example.columns]} />
        </Group>
      )}
    </BoardLayout>
  );
}

function ExamplePager({ app: { router }, shown }: { app: AppModel; shown?: number }): VNode {
  // It reads the address, so that quick presses all count. Next leads from a bad seed to the first.
  const asked = (): number | undefined => attempt(() => parseSeed(router.address.value.values.seed ?? "1")).value;
  const canTurn = (direction: Direction): boolean => (asked() ?? 0) + direction >= 1;
  const turn = (direction: Direction): void => {
    const seed = (asked() ?? 0) + direction;
    if (canTurn(direction) && mayMoveOn()) router.set({ seed: seed === 1 ? undefined : String(seed) });
  };
  const seed = shown ?? asked();
  return (
    <Pager canTurn={canTurn} onTurn={turn}>
      {seed === undefined ? m.solutions() : m.example_heading({ seed: grouped(seed) })}
    </Pager>
  );
}

/** The ways to take this one example along. */
function Keepsakes({ seed, columns }: Example): VNode {
  const n = columns.length;
  const text = (): string => Array.from(columns, (column, row) => grid.row(column, row, n)).join("");
  return (
    <>
      {n <= MAX_PICTURE_SIZE && <SavePicture draw={() => boardSvg([...columns])} name={`queens-${n}-seed-${seed}`} />}
      {n <= MAX_TEXT_SIZE && <CopyButton text={text()} label={m.copy_text()} what={m.copy_what_example()} />}
    </>
  );
}
