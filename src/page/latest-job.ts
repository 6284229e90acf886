/** Runs one job at a time. Starting another cancels the last. */
export class LatestJob {
  private controller?: AbortController;

  /** `job` must drop its own results once its signal is aborted; its errors are dropped here. */
  run(job: (signal: AbortSignal) => Promise<void>, onError: (error: unknown) => void): void {
    this.cancel();
    this.controller = new AbortController();
    const { signal } = this.controller;
    job(signal).catch(unlessAborted(signal, onError));
  }

  cancel(): void {
    this.controller?.abort();
  }
}

/** A listener that does nothing once the signal is aborted. */
export function unlessAborted<Value>(signal: AbortSignal, listener: (value: Value) => void): (value: Value) => void {
  return (value) => {
    if (!signal.aborted) listener(value);
  };
}
