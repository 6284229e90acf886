import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../text/errors.js";
import { toJson } from "../../text/json-value.js";
import { counted, fileSize, roughly } from "../../text/words.js";
import type { AppModel } from "../app-model.js";
import { Latest } from "../latest-job.js";
import { Problem } from "../parts/problem.js";
import type { Reading } from "../reading.js";
import type { Order } from "./order.js";
import { type Quote, quoteFor } from "./quote.js";

/** How large the file will be, whether it fits, and the button that starts it. */
export function DownloadOffer({ app, order }: { app: AppModel; order: Order }): VNode {
  const { value: quote, problem } = useQuote(app, order) ?? {};
  const fits = quote !== undefined && quote.fileBytes <= quote.room;
  return (
    <div class="offer">
      <button
        type="button"
        class="primary"
        disabled={!fits}
        onClick={() => quote && app.download.start(order, quote.place)}
      >
        Download
      </button>
      <div class="quote" role="status">
        {problem && <Problem sentence={problem} />}
        {!problem && <p>{quote ? sizeSentence(quote, order.gzip) : "Working out the size…"}</p>}
        {quote && <p class={fits ? "muted" : "problem"}>{fitSentence(quote, fits)}</p>}
      </div>
    </div>
  );
}

function useQuote(app: AppModel, order: Order): Reading<Quote> | undefined {
  const [last, setLast] = useState<{ key: string; reading: Reading<Quote> }>();
  const key = toJson(order);
  useEffect(() => {
    const latest = new Latest();
    latest.run(
      async (abort) => {
        const value = await quoteFor(app.runtime, order, abort);
        if (!abort.aborted) setLast({ key, reading: { value } });
      },
      (error) => setLast({ key, reading: { problem: messageOf(error) } }),
    );
    return () => latest.cancel();
    // A finished count makes an estimate exact, and a removed file makes room.
  }, [key, app.count.total, app.download.removals.value]);
  return last?.key === key ? last.reading : undefined;
}

function sizeSentence({ boards, isExact, textBytes, fileBytes }: Quote, gzip: boolean): string {
  if (!isExact) return `That is ${roughly(Number(boards), "board")}, in about ${fileSize(fileBytes)}.`;
  const exact = textBytes < 1000n ? fileSize(textBytes) : `${fileSize(textBytes)} (${counted(textBytes, "byte")})`;
  return `${counted(boards, "board")}, ${exact}${gzip ? `; about ${fileSize(fileBytes)} with gzip` : ""}.`;
}

function fitSentence({ place, room }: Quote, fits: boolean): string {
  if (fits) return place === "disk" ? `It fits: the browser has room for ${fileSize(room)}.` : "It fits.";
  const limit = place === "disk" ? "the browser has room for" : "without storage for files, this browser can take";
  return `It does not fit: ${limit} ${fileSize(room)}. Choose gzip, a shorter format or a range.`;
}
