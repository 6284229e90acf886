import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_CHECKPOINT_BYTES, checkpointText, parseCheckpoint } from "../../features/count/checkpoint/index.js";
import type { AppModel } from "../app-model.js";
import { JobSlot } from "../job-slot.js";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";
import { JobStatus } from "../parts/job-status.js";
import { OpenFile } from "../parts/open-file.js";
import { saveText } from "../parts/save-file.js";

/** Moves a count between the page and the command line. */
export function CheckpointBar({ app, canExport }: { app: AppModel; canExport: boolean }): VNode {
  const opening = useMemo(() => new JobSlot<void>(), []);
  const open = (file: File): void =>
    opening.start(async () => {
      const bytes = new Uint8Array(await file.slice(0, MAX_CHECKPOINT_BYTES).arrayBuffer());
      const checkpoint = parseCheckpoint(bytes, JSON.stringify(file.name));
      await app.count.adopt(checkpoint, () => app.showCount(checkpoint));
    });
  const save = (): void => {
    const { checkpoint } = app.count;
    if (checkpoint) saveText(`queens-${checkpoint.job.n}.checkpoint.json`, checkpointText(checkpoint));
  };
  return (
    <>
      <div class="checkpoint-bar">
        {canExport && <Button label={m.checkpoint_export()} onClick={save} />}
        <OpenFile label={m.checkpoint_open()} onFile={open} />
      </div>
      <JobStatus slot={opening} label={m.checkpoint_read()} />
    </>
  );
}
