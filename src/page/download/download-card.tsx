import type { VNode } from "preact";
import type { Puzzle } from "../../board/puzzle.js";
import { say } from "../../text/message.js";
import { fileSize } from "../../text/words.js";
import type { AppModel } from "../app-model.js";
import { Problem } from "../parts/problem.js";
import { ProgressLine, withTimeLeft } from "../parts/progress-line.js";
import { read } from "../reading.js";
import { threadsOf } from "../solutions/requests.js";
import { DownloadFields } from "./download-fields.js";
import type { DownloadModel } from "./download-model.js";
import { DownloadOffer } from "./download-offer.js";
import { downloadRequestOf } from "./request.js";

export function DownloadCard({ app, puzzle }: { app: AppModel; puzzle: Puzzle }): VNode {
  const { download } = app;
  const request = read(() =>
    downloadRequestOf(puzzle, download.choices.value, threadsOf(app.router.address.value.values)),
  );
  return (
    <section class="card download" aria-label="Download">
      {!download.isRunning && <DownloadFields model={download} puzzle={puzzle} />}
      {!download.isRunning &&
        (request.value ? <DownloadOffer app={app} request={request.value} /> : <Problem sentence={request.problem} />)}
      <Course model={download} />
    </section>
  );
}

function Course({ model }: { model: DownloadModel }): VNode | null {
  const state = model.state.value;
  switch (state.phase) {
    case "finding":
    case "writing": {
      const label =
        state.phase === "finding" ? `Finding the first board of ${state.fileName}` : `Writing ${state.fileName}`;
      return (
        <div>
          <p>
            {label}
            {state.phase === "writing" && <span class="muted">: {say(fileSize(state.bytes))}</span>}
          </p>
          <ProgressLine label={label} {...withTimeLeft(state.progress)} onCancel={() => model.cancel()} />
        </div>
      );
    }
    case "saved":
      return (
        <p class="outcome" role="status">
          {state.fileName} ({say(fileSize(state.bytes))}) went to your browser's downloads.
        </p>
      );
    case "cancelled":
      return (
        <p class="outcome" role="status">
          The download was cancelled, and nothing was saved.
        </p>
      );
    case "failed":
      return <Problem sentence={state.problem} />;
    default:
      return null;
  }
}
