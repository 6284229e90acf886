// Opens the file of a saved count, which may come from another browser or from the command line.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { MAX_CHECKPOINT_BYTES, parseCheckpoint } from "../../features/count/checkpoint/index.js";
import type { AppModel } from "../app-model.js";
import { JobSlot } from "../job-slot.js";
import { m } from "../language.js";
import { announce } from "../parts/announce.js";
import { useDroppedFiles } from "../parts/files.js";
import { percentOf } from "../parts/job-status.js";

/** Opens a saved count that is chosen, or dropped anywhere on the page, and says what came of it. */
export function useSavedCountFiles(app: AppModel): { opening: JobSlot<void>; open(files: File[]): void } {
  const opening = useMemo(() => new JobSlot<void>(), []);
  useLayoutEffect(() => app.size.subscribe(() => opening.forgetFailure()), [app]);
  const open = ([file]: File[]): void =>
    opening.start(async () => {
      const bytes = new Uint8Array(await file.slice(0, MAX_CHECKPOINT_BYTES).arrayBuffer());
      const checkpoint = parseCheckpoint(bytes, JSON.stringify(file.name));
      const done = await app.count.adopt(checkpoint, { mayReplace, onOpened: () => app.showCount(checkpoint) });
      if (done === undefined) return;
      announce(m.checkpoint_opened({ fileName: file.name, n: checkpoint.job.n, percent: percentOf(done) }));
    });
  useDroppedFiles(open);
  return { opening, open };
}

function mayReplace({ saved, opened }: { saved: number; opened: number }): boolean {
  return confirm(m.checkpoint_replace({ saved: percentOf(saved), opened: percentOf(opened) }));
}
