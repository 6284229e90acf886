import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { MAX_CHECKPOINT_BYTES, checkpointText, parseCheckpoint } from "../../features/count/checkpoint/index.js";
import type { AppModel } from "../app-model.js";
import { JobSlot } from "../job-slot.js";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";
import { Disclosure } from "../parts/disclosure.js";
import { JobStatus } from "../parts/job-status.js";
import { OpenFile, useDroppedFiles } from "../parts/open-file.js";
import { saveText } from "../parts/save-file.js";
import { isSaved } from "./count-state.js";

/** A smaller count is over in a second. A file may still be dropped on the page there. */
const MIN_OFFERED_SIZE = 18;

/** Moves a count between the page and the command line. */
export function CheckpointPanel({ app, n }: { app: AppModel; n: number }): VNode {
  const opening = useMemo(() => new JobSlot<void>(), []);
  useLayoutEffect(() => app.size.subscribe(() => opening.forgetFailure()), [app]);
  const open = ([file]: File[]): void =>
    opening.start(async () => {
      const bytes = new Uint8Array(await file.slice(0, MAX_CHECKPOINT_BYTES).arrayBuffer());
      const checkpoint = parseCheckpoint(bytes, JSON.stringify(file.name));
      await app.count.adopt(checkpoint, () => app.showCount(checkpoint));
    });
  useDroppedFiles(open);
  const save = (): void => {
    const { checkpoint } = app.count;
    if (checkpoint) saveText(`queens-${checkpoint.job.n}.checkpoint.json`, checkpointText(checkpoint));
  };
  const state = app.count.state.value;
  const canExport = isSaved(state) || (state.phase === "failed" && app.count.checkpoint !== undefined);
  return (
    <>
      <Disclosure label={m.checkpoint()} isOffered={canExport || n >= MIN_OFFERED_SIZE}>
        <div class="fields">
          <OpenFile label={m.checkpoint_open()} onFiles={open} />
          {canExport && <Button label={m.checkpoint_export()} onClick={save} />}
        </div>
        <p class="muted small">{m.checkpoint_note()}</p>
      </Disclosure>
      <JobStatus slot={opening} label={m.checkpoint_read()} />
    </>
  );
}
