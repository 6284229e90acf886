// Shows a job's progress on stderr: as a bar on a terminal, or with --progress as a line every ten seconds.

import type { SingleBar } from "cli-progress";
import type { Progress } from "../../runtime/index.js";
import { exactTime, roughTime, say } from "../../text/index.js";
import { remark, statusLine } from "./output.js";

export interface ProgressBar {
  /** `stage` follows the time left, as in " to count". */
  readonly show: (progress: Progress, stage?: string) => void;
  /** Takes the bar off the screen, until it is shown again. */
  readonly clear: () => void;
  /** It prints whole lines, which garble no other output on the screen. */
  readonly isLog?: boolean;
}

/** How long a job runs before its bar is shown. */
const QUIET_SECONDS = 0.25;
const STEPS = 1000;
const LOG_MS = 10_000;

/** With --progress: the log's timer, and what its next line says of the job that is running. */
let log: { readonly timer: NodeJS.Timeout; job?: string } | undefined;

/** The lines come from a timer of their own, so that a job that cannot tell its progress is seen to be alive. */
export function startProgressLog(): void {
  const start = performance.now();
  const printLine = (): void => {
    const seconds = Math.round((performance.now() - start) / 1000);
    remark(`[${exactTime(1000 * seconds)}] ${log?.job ?? "Still running"}.`);
  };
  log = { timer: setInterval(printLine, LOG_MS).unref() };
}

export function stopProgressLog(): void {
  clearInterval(log?.timer);
  log = undefined;
}

/** Sets what the log's next lines say, if there is a log. */
export function logProgress(job: string | undefined): void {
  if (log) log.job = job;
}

/** Runs a job with a progress bar, or with none if nobody would see it. */
export async function withProgressBar<Result>(
  label: string,
  job: (bar?: ProgressBar) => Promise<Result>,
): Promise<Result> {
  if (log) return withLog(label, job);
  if (!process.stderr.isTTY) return job();
  const bar = await makeBar(label);
  const show: ProgressBar["show"] = ({ done, seconds, secondsLeft }, stage = "") => {
    if (seconds < QUIET_SECONDS) return;
    const payload = { left: `${say(roughTime(secondsLeft))} left${stage}` };
    if (bar.isActive) bar.update(done * STEPS, payload);
    else bar.start(STEPS, done * STEPS, payload);
  };
  const clear = (): void => bar.stop();
  statusLine.clear = clear;
  try {
    return await job({ show, clear });
  } finally {
    clear();
    statusLine.clear = undefined;
  }
}

async function withLog<Result>(label: string, job: (bar: ProgressBar) => Promise<Result>): Promise<Result> {
  const show: ProgressBar["show"] = ({ done, secondsLeft }, stage = "") => {
    const percent = (Math.floor(done * 1000) / 10).toFixed(1);
    logProgress(`${label}: ${percent}% done, ${say(roughTime(secondsLeft))} left${stage}`);
  };
  const clear = (): void => logProgress(label);
  clear();
  try {
    return await job({ show, clear, isLog: true });
  } finally {
    logProgress(undefined);
  }
}

async function makeBar(label: string): Promise<SingleBar> {
  // Loaded here, so that a run in a script does not pay for it.
  const { SingleBar, Presets } = await import("cli-progress");
  // `linewrap` cuts a long line, and leaves the terminal's own wrapping alone.
  const format = `${label} {bar} {percentage}%, {left}`;
  return new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
}
