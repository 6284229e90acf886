const FATAL_SIGNALS = ["SIGTERM", "SIGHUP"] as const;

/** Runs `last` however the work ends, even if the process is told to stop. It must be synchronous. */
export async function beforeExit<Result>(last: () => void, work: () => Promise<Result>): Promise<Result> {
  const die = (signal: NodeJS.Signals): void => {
    last();
    process.kill(process.pid, signal);
  };
  process.once("exit", last);
  for (const signal of FATAL_SIGNALS) process.once(signal, die);
  try {
    return await work();
  } finally {
    process.off("exit", last);
    for (const signal of FATAL_SIGNALS) process.off(signal, die);
    last();
  }
}
