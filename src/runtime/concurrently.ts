import { cancelled } from "../text/errors.js";

/** Runs `lane` several times at once. The first failure, or the signal, stops them all. */
export async function runLanes(
  lanes: number,
  signal: AbortSignal | undefined,
  lane: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  if (signal?.aborted) throw cancelled();
  // A signal each: Node warns of a leak when one signal has more than ten listeners.
  const controllers = Array.from({ length: lanes }, () => new AbortController());
  const stop = (): void => controllers.forEach((controller) => controller.abort());
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(controllers.map((controller) => lane(controller.signal)));
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
