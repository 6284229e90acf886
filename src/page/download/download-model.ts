import { type Signal, signal } from "@preact/signals";
import { list, writeListFile } from "../../features/list/index.js";
import type { Progress, Runtime } from "../../runtime/index.js";
import { type Message, reasonOf } from "../../text/index.js";
import { LatestJob, unlessAborted } from "../latest-job.js";
import { saveFile } from "../parts/save-file.js";
import type { DownloadEstimate } from "./estimate.js";
import { type Choices, DEFAULT_CHOICES, type DownloadRequest } from "./request.js";
import { claimTemporaryFile } from "./temporary-files.js";

export type DownloadState =
  | { readonly phase: "idle" | "cancelled" }
  | { readonly phase: "finding"; readonly fileName: string; readonly progress?: Progress }
  | { readonly phase: "writing"; readonly fileName: string; readonly progress?: Progress; readonly bytes: number }
  | { readonly phase: "saved"; readonly fileName: string; readonly bytes: number }
  | { readonly phase: "failed"; readonly problem: Message };

/** How long a temporary file is kept for the browser to copy, at a slow disk's speed. No event says when it has. */
const COPY_MS = 30_000;
const COPY_BYTES_PER_MS = 20_000;

/** One download at a time. It goes on when the size or the view changes. */
export class DownloadModel {
  readonly isOpen: Signal<boolean> = signal(false);
  readonly choices: Signal<Choices> = signal(DEFAULT_CHOICES);
  readonly state: Signal<DownloadState> = signal({ phase: "idle" });
  /** Counts the temporary files removed, after each of which there is more room. */
  readonly removals: Signal<number> = signal(0);
  private readonly runtime: Runtime;
  private readonly latest = new LatestJob();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  get isRunning(): boolean {
    return ["finding", "writing"].includes(this.state.value.phase);
  }

  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.value, ...changes };
  }

  start(request: DownloadRequest, storage: DownloadEstimate["storage"]): void {
    const { fileName } = request;
    this.state.value = { phase: "writing", fileName, bytes: 0 };
    this.latest.run(
      async (abort) => {
        const temporary = storage === "disk" ? await claimTemporaryFile() : undefined;
        const remove = (): void => void temporary?.remove().then(() => this.removals.value++);
        try {
          const file = await this.write(request, temporary?.name, abort);
          saveFile(fileName, file);
          this.state.value = { phase: "saved", fileName, bytes: file.size };
          setTimeout(remove, COPY_MS + file.size / COPY_BYTES_PER_MS);
        } catch (error) {
          remove();
          throw error;
        }
      },
      (error) => (this.state.value = { phase: "failed", problem: reasonOf(error) }),
    );
  }

  cancel(): void {
    this.latest.cancel();
    this.state.value = { phase: "cancelled" };
  }

  private write(request: DownloadRequest, temporary: string | undefined, abort: AbortSignal): Promise<Blob> {
    const { n, first, format, gzip, fileName } = request;
    let bytes = 0;
    const update = unlessAborted(abort, (state: DownloadState) => (this.state.value = state));
    const parts = list(this.runtime, request, {
      signal: abort,
      onJump: (progress) => update({ phase: "finding", fileName, progress }),
      onProgress: (progress) => update({ phase: "writing", fileName, progress, bytes }),
    });
    const file = { format: format.name, n, first, gzip, temporary };
    return writeListFile(this.runtime, file, parts, abort, (written) => (bytes = written));
  }
}
