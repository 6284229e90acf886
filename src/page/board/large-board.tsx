// Your board above n = 64, where a puzzle is solved and drawn, but not edited.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_EXACT_SIZE, type Puzzle, isPlain, parseSeed } from "../../board/index.js";
import { type SolveResult, solve } from "../../features/solve/index.js";
import { faultSentence } from "../../formats/squares.js";
import { counted, grouped } from "../../text/index.js";
import { type Address, POSITION_NAMES, without } from "../address.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { CountNotes } from "../count/count-controls.js";
import { DownloadDisclosure } from "../download/download-disclosure.js";
import { JobSlot, mayMoveOn } from "../job-slot.js";
import { m, paragraph, say } from "../language.js";
import { HowMany } from "../large/how-many.js";
import { LargeDrawing } from "../large/large-drawing.js";
import { ViewportControls } from "../large/viewport-controls.js";
import { whole } from "../large/viewport.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Button, Group } from "../parts/controls.js";
import { JobStatus } from "../parts/job-status.js";
import type { BoardModel } from "./board-model.js";
import { DiagonalsField } from "./diagonals-field.js";
import { MoreMenu, OpenPuzzle, OpeningStatus } from "./file-controls.js";
import { type Position, isSolution } from "./puzzle-link.js";
import { FinishedBoard } from "./remark.js";

interface LargeBoardProps {
  readonly app: AppModel;
  readonly model: BoardModel;
  readonly modes: VNode;
  readonly n: number;
}

export function LargeBoard({ app, model, modes, n }: LargeBoardProps): VNode {
  const { runtime, router } = app;
  const { values } = router.address.value;
  const { seed = "1" } = values;
  const asked = [n, ...POSITION_NAMES.map((name) => values[name])];
  // A slot for each request, so that the last one's board is never drawn.
  const solving = useMemo(() => new JobSlot<SolveResult>(), [...asked, seed]);
  // The last puzzle stays while the next is read, so that the field of its diagonals keeps the focus.
  const [read, setRead] = useState<{ position?: Position; by?: unknown }>({});
  const puzzle = read.by === solving ? read.position : undefined;
  const [view, setView] = useState(whole(n));
  useLayoutEffect(() => {
    setView(whole(n));
    solving.start(async ({ signal }) => {
      const position = await model.largePosition(n, values, signal);
      signal.throwIfAborted();
      setRead({ position, by: solving });
      return solve(runtime, { ...position, seed: parseSeed(seed) }, { signal });
    });
    return () => solving.clear();
  }, [solving]);
  const { result } = solving;
  const columns = result?.columns;
  const listing = puzzle ?? (solving.state.value.phase === "working" ? read.position : undefined);
  // Another seed is the same puzzle, so it keeps its estimate.
  const estimated = useMemo((): { puzzle?: Position } => ({}), asked);
  estimated.puzzle ??= puzzle;
  const isUnreadable = !puzzle && solving.state.value.phase === "failed";
  const nextSeed = String((attempt(() => parseSeed(seed)).value ?? 0) + 1);
  const change = (changes: Address["values"]): void => {
    if (mayMoveOn()) router.set(changes);
  };
  const isFinished = useMemo(() => puzzle !== undefined && isSolution(puzzle), [puzzle]);
  const hasOthers = !isUnreadable && !isFinished && result?.status !== "impossible";
  const solution = columns && { name: `queens-${n}-seed-${seed}`, find: async () => columns };
  const link = values.file === undefined ? router.linkTo() : undefined;
  return (
    <BoardLayout class="workbench is-large" lead={modes} board={<LargeDrawing {...{ n, columns, view, setView }} />}>
      <OpeningStatus app={app} model={model} />
      <section class="answers stack" aria-label={m.answers()}>
        <div class="count-body">
          {estimated.puzzle && !isFinished && result?.status !== "impossible" && (
            <HowMany app={app} puzzle={estimated.puzzle} noun={isPlain(estimated.puzzle) ? "solution" : "completion"} />
          )}
          {isFinished ? (
            <FinishedBoard />
          ) : (
            <p class="remark" role="status">
              {result && puzzle && verdictSentence(result, puzzle, seed)}
            </p>
          )}
          <JobStatus slot={solving} label={m.large_search()} />
        </div>
        <CountNotes model={app.boardCount} />
        {listing && <DiagonalsField position={listing} onApply={(count) => change({ apply: String(count) })} />}
        <div class="fields">
          {hasOthers && <Button class="primary" label={m.large_another()} onClick={() => change({ seed: nextSeed })} />}
          {POSITION_NAMES.some((name) => values[name] !== undefined) && (
            <Button
              class={hasOthers ? undefined : "primary"}
              label={m.board_again()}
              onClick={() => change(without(POSITION_NAMES))}
            />
          )}
        </div>
      </section>
      {columns && (
        <Group heading={m.large_look()}>
          <ViewportControls {...{ n, columns, view, setView }} />
        </Group>
      )}
      <Group heading={m.files_heading()}>
        <div class="disclosures actions">
          <OpenPuzzle model={model} />
          {puzzle && link && <DownloadDisclosure app={app} puzzle={puzzle} isListed={false} isOffered />}
          <MoreMenu {...{ app, model, puzzle, link, solution }} />
        </div>
      </Group>
      <p class="muted small">{m.large_edit_limit({ max: grouped(MAX_EXACT_SIZE) })}</p>
    </BoardLayout>
  );
}

function verdictSentence({ n, status, fault }: SolveResult, puzzle: Puzzle, seed: string): string {
  if (fault) return paragraph(m.large_impossible(), say(faultSentence(fault, n)));
  if (status !== "solved") return m.large_unknown();
  const rules = {
    fixed: say(counted(puzzle.queens?.length ?? 0, "fixed_queen")),
    blocks: say(counted(puzzle.blocks?.length ?? 0, "blocked_square")),
    diagonals: say(counted(puzzle.diagonals?.length ?? 0, "excluded_diagonal")),
  };
  return paragraph(m.large_solved({ seed }), !isPlain(puzzle) && m.large_solved_puzzle(rules));
}
