// Downloads one solution of Your board, in any format that its size allows, or as a picture.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Puzzle } from "../../board/index.js";
import { writeSolution } from "../../features/solve/index.js";
import { formatFits } from "../../formats/one-board.js";
import { MAX_PICTURE_SIZE, boardSvg } from "../../formats/picture.js";
import { formatNamed } from "../../formats/registry.js";
import type { Runtime } from "../../runtime/index.js";
import { JobSlot } from "../job-slot.js";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";
import { saveFile } from "../parts/files.js";
import { FormatField } from "../parts/format-field.js";
import { JobStatus } from "../parts/job-status.js";
import { pngOf, svgBlob } from "../parts/save-picture.js";

export interface SolutionSource {
  /** The start of the file's name. */
  readonly name: string;
  find(signal: AbortSignal): Promise<Uint32Array>;
}

interface SaveSolutionProps {
  readonly runtime: Runtime;
  /** What is on the board. When it changes, a file that is under way is dropped. */
  readonly puzzle: Puzzle;
  readonly solution: SolutionSource;
}

const FOR_ANY_SIZE = formatNamed("columns");

export function SaveSolution({ runtime, puzzle, solution }: SaveSolutionProps): VNode {
  const { n } = puzzle;
  const saving = useMemo(() => new JobSlot<void>(), []);
  useLayoutEffect(() => () => saving.clear(), [puzzle]);
  const [chosen, choose] = useState(FOR_ANY_SIZE);
  const format = formatFits(chosen, n) ? chosen : FOR_ANY_SIZE;
  const save = (ending: string, write: (columns: Uint32Array, signal: AbortSignal) => Blob | Promise<Blob>): void =>
    saving.start(async ({ signal }) =>
      saveFile(solution.name + ending, await write(await solution.find(signal), signal)),
    );
  const saveText = (): void => {
    const { name, extension } = format;
    const ending = `${name === extension ? "" : `-${name}`}.${extension}`;
    save(ending, (columns, signal) => writeSolution(runtime, { columns, format: name }, signal));
  };
  return (
    <>
      <FormatField n={n} format={format} onChoose={(name) => choose(formatNamed(name))} />
      <div class="fields">
        <Button label={m.solution_save()} onClick={saveText} />
        {n <= MAX_PICTURE_SIZE && (
          <>
            <Button label={m.save_png()} onClick={() => save(".png", (columns) => pngOf(svgOf(columns)))} />
            <Button label={m.save_svg()} onClick={() => save(".svg", svgOf)} />
          </>
        )}
      </div>
      <JobStatus slot={saving} label={m.solution_save()} />
    </>
  );
}

function svgOf(columns: Uint32Array): Blob {
  return svgBlob(boardSvg([...columns]));
}
