import { type Signal, batch, signal } from "@preact/signals";
import { MAX_SEARCH_SIZE } from "../../board/index.js";
import {
  type BoardVerdict,
  type Completeness,
  type Findings,
  type Hints,
  MAX_AUTOMATIC_NUMBERS,
  check,
  completenessOf,
  numberingSeconds,
  withNumbers,
} from "../../features/check/index.js";
import { expectedSeconds } from "../../features/count/index.js";
import { type JobOptions, type Runtime, sleep } from "../../runtime/index.js";
import { badInput } from "../../text/index.js";
import { JobSlot } from "../job-slot.js";

const MAX_AUTOMATIC_COUNT = 20;
/** How long typing must pause before the text is checked. */
const DEBOUNCE_MS = 250;
const FRAME_MS = 50;
const CHUNK_BYTES = 2 ** 20;

/** The text to check, and what was found in it. The text never goes into the address or into storage. */
export class CheckModel {
  readonly source: Signal<string | File> = signal("");
  readonly findings = new JobSlot<Findings>();
  readonly completeness = new JobSlot<Completeness>();
  readonly numbered = new JobSlot<readonly BoardVerdict[]>();
  /** The index of the board that is shown large. */
  readonly chosen: Signal<number | undefined> = signal();
  private readonly runtime: Runtime;

  constructor({ runtime }: { runtime: Runtime }) {
    this.runtime = runtime;
  }

  /** Checks the source anew. */
  run(hints: () => Hints): void {
    const source = this.source.peek();
    this.stop();
    if (typeof source === "string" && source.trim() === "") return;
    this.findings.start(async (options) => {
      if (typeof source === "string") await sleep(DEBOUNCE_MS);
      const blob = new Blob([source]);
      const isZipped = source instanceof File && /\.gz$/i.test(source.name);
      const text = isZipped ? { chunks: unzipped(blob) } : { chunks: slicesOf(blob), bytes: blob.size };
      const findings = await check(this.runtime, { ...hints(), ...text }, options);
      if (!options.signal.aborted) this.addDetails(findings);
      return findings;
    });
  }

  stop(): void {
    this.chosen.value = undefined;
    batch(() => [this.findings, this.completeness, this.numbered].forEach((slot) => slot.clear()));
  }

  private addDetails(findings: Findings): void {
    const { runtime } = this;
    const { n, valid, firstMissing } = findings;
    const counting = (options: JobOptions): Promise<Completeness> => completenessOf(runtime, findings, options);
    const numbering = (options: JobOptions): Promise<BoardVerdict[]> =>
      // Waits a frame, so that the verdict is drawn before thousands of boards are sorted.
      sleep(FRAME_MS).then(() => withNumbers(runtime, findings, options));
    if (firstMissing && n <= MAX_AUTOMATIC_COUNT) this.completeness.start(counting);
    else if (firstMissing) this.completeness.offer(counting, () => expectedSeconds(runtime, { n }));
    if (n <= MAX_AUTOMATIC_NUMBERS) this.numbered.start(numbering);
    else if (n <= MAX_SEARCH_SIZE && valid > 0)
      this.numbered.offer(numbering, () => numberingSeconds(runtime, findings));
  }
}

async function* slicesOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < blob.size; at += CHUNK_BYTES)
    yield new Uint8Array(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer());
}

async function* unzipped(blob: Blob): AsyncGenerator<Uint8Array> {
  const reader = blob.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const refuse = (): never => {
    throw badInput("check_bad_gzip");
  };
  for (let part = await reader.read().catch(refuse); !part.done; part = await reader.read().catch(refuse))
    yield part.value;
}
