// The download panel: its form, the size of the file, and the progress of the download.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Puzzle, isPlain } from "../../board/index.js";
import { counted, fileSize, reasonOf, roughly, toJson } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { type Attempt, attempt } from "../attempt.js";
import { LatestJob, mayStop } from "../job-slot.js";
import { m, paragraph, say } from "../language.js";
import { Button, SelectField, Switch, TextField } from "../parts/controls.js";
import { FormatField } from "../parts/format-field.js";
import { ProgressLine, withTimeLeft } from "../parts/job-status.js";
import { Notice, Problem } from "../parts/notice.js";
import { threadsOf } from "../solutions/requests.js";
import type { DownloadModel } from "./download-model.js";
import { type DownloadEstimate, estimateDownload } from "./estimate.js";
import { examplesRequestOf, formatFor } from "./examples.js";
import { type DownloadRequest, downloadRequestOf, whichFor } from "./request.js";
import { removeKeptFiles } from "./temporary-files.js";
import { downloadOf } from "./write-download.js";

interface Subject {
  readonly puzzle: Puzzle;
  readonly isListed: boolean;
}

export function DownloadCard({ app, ...subject }: Subject & { app: AppModel }): VNode {
  const { download } = app;
  const { values } = app.router.address.value;
  const { puzzle, isListed } = subject;
  const request = attempt(() =>
    isListed
      ? downloadRequestOf(puzzle, download.choices.value, threadsOf(values))
      : examplesRequestOf(puzzle, download.choices.value, values.seed),
  );
  useLayoutEffect(() => {
    download.isShown.value = true;
    return () => void (download.isShown.value = false);
  }, [download]);
  // What became of one list says nothing of the next.
  useLayoutEffect(() => () => download.dismiss(), [download, toJson([puzzle, download.choices.value])]);
  return (
    <>
      {!download.isRunning && <DownloadFields model={download} {...subject} />}
      {!download.isRunning &&
        (request.value ? <DownloadOffer app={app} request={request.value} /> : <Problem reason={request.problem} />)}
      <DownloadStatus model={download} />
      {!isListed && (
        <p class="muted small">{paragraph(m.download_examples(), !isPlain(puzzle) && m.download_fewer())}</p>
      )}
    </>
  );
}

function DownloadStatus({ model }: { model: DownloadModel }): VNode | null {
  const state = model.state.value;
  switch (state.phase) {
    case "finding":
    case "writing": {
      const label = m.download_running(state);
      return (
        <div>
          <p>
            {label}
            {state.phase === "writing" && (
              <span class="muted">{m.download_written({ size: say(fileSize(state.bytes)) })}</span>
            )}
          </p>
          <ProgressLine
            label={label}
            {...withTimeLeft(state.progress)}
            onCancel={() => mayStop(model.seconds) && model.cancel()}
          />
        </div>
      );
    }
    case "saved":
      return <Notice class="outcome" text={m.download_saved({ ...state, size: say(fileSize(state.bytes)) })} />;
    case "cancelled":
      return <Notice class="outcome" text={m.download_cancelled()} />;
    case "failed":
      return <Problem reason={state.problem} />;
    default:
      return null;
  }
}

const WHICH = ["all", "range", "unique"] as const;

function DownloadFields({ model, puzzle, isListed }: Subject & { model: DownloadModel }): VNode {
  const choices = model.choices.value;
  const numberField = (name: "from" | "to" | "howMany", label: string): VNode => (
    <TextField label={label} size={12} value={choices[name]} onText={(text) => model.choose({ [name]: text })} />
  );
  const scopeFields = (
    <>
      <SelectField
        label={m.download_which()}
        options={WHICH.map((which) => [which, m.download_scope({ which }), which === "unique" && !isPlain(puzzle)])}
        value={whichFor(puzzle, choices)}
        onChoose={(which) => model.choose({ which })}
      />
      {choices.which === "range" && numberField("from", m.download_from())}
      {choices.which === "range" && numberField("to", m.download_to())}
    </>
  );
  return (
    <>
      <div class="fields download">
        {isListed ? scopeFields : numberField("howMany", m.download_how_many())}
        <Switch label={m.download_gzip()} isOn={choices.gzip} onSwitch={(gzip) => model.choose({ gzip })} />
      </div>
      <FormatField n={puzzle.n} format={formatFor(puzzle, choices)} onChoose={(format) => model.choose({ format })} />
    </>
  );
}

/** How large the file will be, whether it fits, and the button that starts it. */
function DownloadOffer({ app, request }: { app: AppModel; request: DownloadRequest }): VNode {
  const { value: estimate, problem } = useEstimate(app, request) ?? {};
  const fits = estimate !== undefined && estimate.fileBytes <= estimate.room;
  return (
    <div class="offer">
      <Button
        class="primary"
        label={m.download()}
        aria-disabled={!estimate || (!fits && estimate.storage === "memory")}
        onClick={() => estimate && app.download.start(downloadOf(app.runtime, request, estimate))}
      />
      <div class="estimate" role="status">
        {problem && <Problem reason={problem} />}
        {!problem && <p>{estimate ? sizeSentence(estimate, request.gzip) : m.download_estimating()}</p>}
        {estimate && <p class={fits ? "muted small" : "problem"}>{fitSentence(estimate, fits)}</p>}
        {estimate && estimate.keptBytes > 0 && <KeptCopies model={app.download} bytes={estimate.keptBytes} />}
      </div>
    </div>
  );
}

function KeptCopies({ model, bytes }: { model: DownloadModel; bytes: number }): VNode {
  const remove = async (): Promise<void> => {
    await removeKeptFiles();
    model.removals.value++;
  };
  return (
    <div>
      <p class="muted small">{m.download_kept({ size: say(fileSize(bytes)) })}</p>
      <Button class="quiet" label={m.download_kept_remove()} onClick={remove} />
    </div>
  );
}

function useEstimate(app: AppModel, request: DownloadRequest): Attempt<DownloadEstimate> | undefined {
  const [last, setLast] = useState<{ key: string; attempt: Attempt<DownloadEstimate> }>();
  const key = toJson(request);
  useEffect(() => {
    const latest = new LatestJob();
    latest.run(
      async (abort) => {
        const value = await estimateDownload(app.runtime, request, abort);
        if (!abort.aborted) setLast({ key, attempt: { value } });
      },
      (error) => setLast({ key, attempt: { problem: reasonOf(error) } }),
    );
    return () => latest.cancel();
    // A finished count makes an estimate exact, and a removed file makes room.
  }, [key, app.count.total, app.download.removals.value]);
  return last?.key === key ? last.attempt : undefined;
}

function sizeSentence({ boards, isExact, textBytes, fileBytes }: DownloadEstimate, gzip: boolean): string {
  const fileText = say(fileSize(fileBytes));
  if (!isExact) return m.download_rough({ boards: say(roughly(Number(boards), "board")), size: fileText });
  const rounded = say(fileSize(textBytes));
  const size =
    textBytes < 1000n ? rounded : m.download_size_in_bytes({ size: rounded, bytes: say(counted(textBytes, "byte")) });
  const exact = { boards: say(counted(boards, "board")), size };
  return gzip ? m.download_exact_gzip({ ...exact, zipped: fileText }) : m.download_exact(exact);
}

function fitSentence({ storage, room }: DownloadEstimate, fits: boolean): string {
  if (storage === "chosen") return m.download_chosen();
  return (fits ? m.download_fits : m.download_too_large)({ storage, room: say(fileSize(room)) });
}
