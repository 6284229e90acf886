// Limits a list's tasks to the workers that have started. A task that waited for a new worker would hold up all
// the boards after it, so a worker starts on an empty task, and only while the others cannot keep up.

/** How many workers start together at first. Two take no longer than one. */
const FIRST_WORKERS = 2;

export class WarmWorkers {
  /** How many have started. */
  count = 0;
  private readonly warmUp: () => Promise<unknown>;
  private readonly waiting: (() => void)[] = [];
  private limit: number;
  private starting = 0;
  private idle = 0;

  /** `warmUp` runs an empty task. The pool starts a worker for it if all the others are busy. */
  constructor(limit: number, warmUp: () => Promise<unknown>) {
    this.limit = limit;
    this.warmUp = warmUp;
    while (this.starting < Math.min(limit, FIRST_WORKERS)) void this.startOne();
  }

  async use<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.idle > 0) this.idle--;
    else await this.waitForOne();
    try {
      return await task();
    } finally {
      this.release();
    }
  }

  stopGrowing(): void {
    this.limit = 0;
  }

  private waitForOne(): Promise<void> {
    if (this.starting < this.count && this.count + this.starting < this.limit) void this.startOne();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private async startOne(): Promise<void> {
    this.starting++;
    // If no worker can start, the next task says why.
    await this.warmUp().catch(() => {});
    this.starting--;
    this.count++;
    this.release();
  }

  private release(): void {
    const next = this.waiting.shift();
    if (next) next();
    else this.idle++;
  }
}
