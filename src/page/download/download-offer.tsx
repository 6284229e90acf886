import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted, fileSize, reasonOf, roughly, toJson } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import type { Attempt } from "../attempt.js";
import { m, say } from "../language.js";
import { LatestJob } from "../latest-job.js";
import { Button } from "../parts/controls.js";
import { Problem } from "../parts/notice.js";
import { type DownloadEstimate, estimateDownload } from "./estimate.js";
import type { DownloadRequest } from "./request.js";
import { downloadOf } from "./write-download.js";

/** How large the file will be, whether it fits, and the button that starts it. */
export function DownloadOffer({ app, request }: { app: AppModel; request: DownloadRequest }): VNode {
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
        {estimate && <p class={fits ? "muted" : "problem"}>{fitSentence(estimate, fits)}</p>}
      </div>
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
