import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../text/errors.js";
import { toJson } from "../../text/json-value.js";
import { say } from "../../text/message.js";
import { counted, fileSize, roughly } from "../../text/words.js";
import type { AppModel } from "../app-model.js";
import { LatestJob } from "../latest-job.js";
import { Problem } from "../parts/problem.js";
import type { Reading } from "../reading.js";
import { type DownloadEstimate, estimateDownload } from "./estimate.js";
import type { DownloadRequest } from "./request.js";

/** How large the file will be, whether it fits, and the button that starts it. */
export function DownloadOffer({ app, request }: { app: AppModel; request: DownloadRequest }): VNode {
  const { value: estimate, problem } = useEstimate(app, request) ?? {};
  const fits = estimate !== undefined && estimate.fileBytes <= estimate.room;
  return (
    <div class="offer">
      <button
        type="button"
        class="primary"
        disabled={!fits}
        onClick={() => estimate && app.download.start(request, estimate.storage)}
      >
        Download
      </button>
      <div class="estimate" role="status">
        {problem && <Problem sentence={problem} />}
        {!problem && <p>{estimate ? sizeSentence(estimate, request.gzip) : "Working out the size…"}</p>}
        {estimate && <p class={fits ? "muted" : "problem"}>{fitSentence(estimate, fits)}</p>}
      </div>
    </div>
  );
}

function useEstimate(app: AppModel, request: DownloadRequest): Reading<DownloadEstimate> | undefined {
  const [last, setLast] = useState<{ key: string; reading: Reading<DownloadEstimate> }>();
  const key = toJson(request);
  useEffect(() => {
    const latest = new LatestJob();
    latest.run(
      async (abort) => {
        const value = await estimateDownload(app.runtime, request, abort);
        if (!abort.aborted) setLast({ key, reading: { value } });
      },
      (error) => setLast({ key, reading: { problem: messageOf(error) } }),
    );
    return () => latest.cancel();
    // A finished count makes an estimate exact, and a removed file makes room.
  }, [key, app.count.total, app.download.removals.value]);
  return last?.key === key ? last.reading : undefined;
}

function sizeSentence({ boards, isExact, textBytes, fileBytes }: DownloadEstimate, gzip: boolean): string {
  if (!isExact) return `That is ${say(roughly(Number(boards), "board"))}, in about ${say(fileSize(fileBytes))}.`;
  const exact =
    textBytes < 1000n ? say(fileSize(textBytes)) : `${say(fileSize(textBytes))} (${say(counted(textBytes, "byte"))})`;
  return `${say(counted(boards, "board"))}, ${exact}${gzip ? `; about ${say(fileSize(fileBytes))} with gzip` : ""}.`;
}

function fitSentence({ storage, room }: DownloadEstimate, fits: boolean): string {
  if (fits) return storage === "disk" ? `It fits: the browser has room for ${say(fileSize(room))}.` : "It fits.";
  const limit = storage === "disk" ? "the browser has room for" : "without storage for files, this browser can take";
  return `It does not fit: ${limit} ${say(fileSize(room))}. Choose gzip, a shorter format or a range.`;
}
