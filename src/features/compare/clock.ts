// Reads the clock in a tight loop, to learn how finely it ticks and how much of the time other programs take.

export interface Watch {
  readonly ms: number;
  /** The part of that time for which the thread was not running. */
  readonly lostMs: number;
}

/** A pause of this length is another program's turn. Collecting garbage in so small a loop takes less. */
const MIN_PAUSE_MS = 1;

/** The clock's smallest step. Browsers blur it, to a tenth of a millisecond in Chromium and a whole one in Firefox. */
export function tickMs(): number {
  return Math.min(nextStep(), nextStep());
}

/** While a thread is kept waiting, the clock jumps between two of its readings. This adds up those jumps. */
export function watchClock(minMs: number, now: () => number = () => performance.now()): Watch {
  const jumps: number[] = [];
  let tick = Infinity;
  const start = now();
  let last = start;
  while (last - start < minMs) {
    const step = now() - last;
    if (step > 0) tick = Math.min(tick, step);
    if (step > MIN_PAUSE_MS) jumps.push(step);
    last += step;
  }
  const pauses = jumps.filter((step) => step > tick + MIN_PAUSE_MS);
  return { ms: last - start, lostMs: pauses.reduce((sum, step) => sum + step, 0) };
}

function nextStep(): number {
  const start = performance.now();
  let step = 0;
  while (step === 0) step = performance.now() - start;
  return step;
}
