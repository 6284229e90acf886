import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_EXACT_SIZE, type Puzzle, isPlain, parseSeed } from "../../board/index.js";
import { type SolveResult, solve, writeSolution } from "../../features/solve/index.js";
import { faultSentence } from "../../formats/squares.js";
import { counted, grouped } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { JobSlot } from "../job-slot.js";
import { m, paragraph, say } from "../language.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Button } from "../parts/controls.js";
import { CopyButton } from "../parts/copy-button.js";
import { JobStatus } from "../parts/job-status.js";
import { saveFile } from "../parts/save-file.js";
import type { BoardModel } from "./board-model.js";
import { FileBar } from "./file-bar.js";
import { LargeDrawing } from "./large-drawing.js";
import { SaveSolution } from "./save-solution.js";
import { ViewportControls } from "./viewport-controls.js";
import { whole } from "./viewport.js";

export function LargeBoard({
  app: { runtime, router },
  model,
  puzzle,
}: {
  app: AppModel;
  model: BoardModel;
  puzzle: Puzzle;
}): VNode {
  const { n } = puzzle;
  const { seed = "1" } = router.address.value.values;
  // A slot for each request, so that the last one's board is never drawn.
  const [solving, saving] = useMemo(() => [new JobSlot<SolveResult>(), new JobSlot<void>()], [puzzle, seed]);
  const [view, setView] = useState(whole(n));
  useLayoutEffect(() => {
    setView(whole(n));
    solving.start(({ signal }) => solve(runtime, { ...puzzle, seed: parseSeed(seed) }, { signal }));
    return () => solving.clear();
  }, [solving]);
  const { result } = solving;
  const columns = result?.columns;
  const nextSeed = String((attempt(() => parseSeed(seed)).value ?? 0) + 1);
  const save = (): void =>
    saving.start(async ({ signal }) =>
      saveFile(`queens-${n}-puzzle.json`, await writeSolution(runtime, { columns: columns!, puzzle }, signal)),
    );
  return (
    <BoardLayout
      class="workbench"
      board={columns ? <LargeDrawing {...{ columns, view, setView }} /> : <div class="large-drawing" />}
    >
      <section class="answers stack" aria-label={m.large_board()}>
        <div class="count-body">
          <p role="status">{result && verdictSentence(result, puzzle, seed)}</p>
          <JobStatus slot={solving} label={m.solve()} />
        </div>
        <div class="fields">
          <Button class="primary" label={m.large_another()} onClick={() => router.set({ seed: nextSeed })} />
          {!isPlain(puzzle) && (
            <Button class="quiet" label={m.clear()} onClick={() => (model.largePuzzle.value = undefined)} />
          )}
        </div>
      </section>
      <section class="tools stack" aria-label={m.zoom()}>
        {columns && <ViewportControls {...{ columns, view, setView }} />}
      </section>
      <section class="tools stack" aria-label={m.solutions()}>
        <SaveSolution
          {...{ runtime, puzzle }}
          name={`queens-${n}-seed-${seed}`}
          solution={columns && (async () => columns)}
        />
      </section>
      <FileBar model={model}>
        <Button label={m.save()} aria-disabled={!columns} onClick={save} />
        {isPlain(puzzle) && <CopyButton text={router.linkTo()} label={m.copy_link()} what={m.copy_what_board()} />}
      </FileBar>
      <JobStatus slot={saving} label={m.save()} />
      <p class="muted small">{m.large_edit_limit({ max: grouped(MAX_EXACT_SIZE) })}</p>
    </BoardLayout>
  );
}

function verdictSentence({ n, status, fault }: SolveResult, puzzle: Puzzle, seed: string): string {
  if (fault) return paragraph(m.large_impossible(), say(faultSentence(fault, n)));
  if (status !== "solved") return m.large_unknown();
  const placed = { queens: say(counted(n, "queen")), seed };
  if (isPlain(puzzle)) return m.large_solved(placed);
  return m.large_solved_puzzle({
    ...placed,
    fixed: say(counted(puzzle.queens?.length ?? 0, "fixed_queen")),
    blocks: say(counted(puzzle.blocks?.length ?? 0, "blocked_square")),
    diagonals: say(counted(puzzle.diagonals?.length ?? 0, "excluded_diagonal")),
  });
}
