import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { MAX_EXACT_SIZE, type Puzzle, isPlain, parseSeed } from "../../board/index.js";
import { type SolveResult, solve } from "../../features/solve/index.js";
import { columns as columnsFormat } from "../../formats/columns.js";
import { boardPieces } from "../../formats/one-board.js";
import { faultSentence } from "../../formats/squares.js";
import { sleep } from "../../runtime/index.js";
import { counted } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { JobSlot } from "../job-slot.js";
import { m, paragraph, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { JobStatus } from "../parts/job-status.js";
import { saveFile } from "../parts/save-file.js";
import { LargeDrawing } from "./large-drawing.js";

export function LargeBoard({ app: { runtime, router }, puzzle }: { app: AppModel; puzzle: Puzzle }): VNode {
  const { seed = "1" } = router.address.value.values;
  // A slot for each request, so that the last one's board is never drawn.
  const slot = useMemo(() => new JobSlot<SolveResult>(), [puzzle, seed]);
  useLayoutEffect(() => {
    slot.start(({ signal }) => solve(runtime, { ...puzzle, seed: parseSeed(seed) }, { signal }));
    return () => slot.clear();
  }, [slot]);
  const { result } = slot;
  const nextSeed = String((attempt(() => parseSeed(seed)).value ?? 0) + 1);
  return (
    <section class="card large-board stack" aria-label={m.large_board()}>
      <p role="status">{result ? verdictSentence(result, puzzle, seed) : "\u00A0"}</p>
      <JobStatus slot={slot} label={m.solve()} />
      <div class="fields">
        <Button
          class="primary"
          label={m.large_download()}
          disabled={!result?.columns}
          onClick={() => download(result!.columns!, seed)}
        />
        <Button label={m.large_another()} onClick={() => router.set({ seed: nextSeed })} />
        <p class="muted small">{m.large_edit_limit({ max: MAX_EXACT_SIZE })}</p>
      </div>
      {result?.columns && <LargeDrawing columns={result.columns} />}
    </section>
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

async function download(columns: Uint32Array, seed: string): Promise<void> {
  const pieces: Blob[] = [];
  for (const piece of boardPieces(columnsFormat, columns)) {
    pieces.push(new Blob([piece]));
    if (pieces.length % 8 === 0) await sleep(0);
  }
  saveFile(`queens-${columns.length}-seed-${seed}-columns.txt`, new Blob(pieces, { type: "text/plain" }));
}
