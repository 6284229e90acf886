import { cancelled } from "../text/index.js";

/** Runs `run` several times at once. The first failure, or the signal, stops them all. */
export async function runConcurrently(
  runs: number,
  signal: AbortSignal | undefined,
  run: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  if (signal?.aborted) throw cancelled();
  // A signal each: Node warns of a leak when one signal has more than ten listeners.
  const controllers = Array.from({ length: runs }, () => new AbortController());
  const stop = (): void => controllers.forEach((controller) => controller.abort());
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(controllers.map((controller) => run(controller.signal)));
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
