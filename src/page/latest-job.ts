/** Runs one job at a time. Starting another cancels the last, and nothing is heard of that one again. */
export class LatestJob {
  private controller?: AbortController;

  /** `job` must drop its own results once its signal is aborted; its errors are dropped here. */
  run(job: (signal: AbortSignal) => Promise<void>, onError: (error: unknown) => void): void {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    job(signal).catch((error: unknown) => {
      if (!signal.aborted) onError(error);
    });
  }

  cancel(): void {
    this.controller?.abort();
  }
}
