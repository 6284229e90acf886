// The state of the slideshow: which solution it shows, and how many of its queens have appeared.

import { type Signal, signal } from "@preact/signals";
import type { Numbered } from "../../board/index.js";
import { pageAt } from "../../features/list/index.js";
import { type Runtime, sleep } from "../../runtime/index.js";
import { type Message, errorFrom, noSolution, reasonOf } from "../../text/index.js";
import { LatestJob } from "../job-slot.js";

interface SlideshowState {
  readonly number: bigint;
  /** Undefined while it is searched for. */
  readonly slide?: Numbered & { readonly hasNext: boolean };
  /** How many of its queens have appeared. */
  readonly shown: number;
  readonly isPlaying: boolean;
  readonly problem?: Message;
}

const [QUEEN_MS, CLEAR_MS] = [100, 300];

export class SlideshowModel {
  readonly state: Signal<SlideshowState> = signal({ number: 1n, shown: 0, isPlaying: false });
  /** How long a whole board stays. A change takes effect on the board that is shown. */
  holdSeconds = 0;
  private readonly runtime: Runtime;
  private readonly n: number;
  private readonly isMotionReduced: () => boolean;
  private readonly latest = new LatestJob();
  private near?: Numbered;
  /** Presses of Next that wait to learn whether there is a next. */
  private owed = 0;

  /** With reduced motion, a board's queens appear together, and stay until the next board. */
  constructor(runtime: Runtime, n: number, isMotionReduced: () => boolean) {
    this.runtime = runtime;
    this.n = n;
    this.isMotionReduced = isMotionReduced;
  }

  /** Shows a solution whole, or plays on from it to the last. */
  show(number: bigint, isPlaying: boolean): void {
    const { slide } = this.state.peek();
    this.owed = 0;
    this.state.value = {
      number,
      slide: slide?.number === number ? slide : undefined,
      shown: isPlaying ? 0 : this.n,
      isPlaying,
    };
    this.latest.run(
      (abort) => this.run(number, isPlaying, abort),
      (error) => (this.state.value = { number, shown: 0, isPlaying: false, problem: reasonOf(error) }),
    );
  }

  next(): void {
    const { number, slide } = this.state.peek();
    if (!slide) this.owed++;
    else if (slide.hasNext) this.show(number + 1n, false);
  }

  stop(): void {
    this.latest.cancel();
  }

  private async run(first: bigint, isPlaying: boolean, abort: AbortSignal): Promise<void> {
    const { n } = this;
    const update = (changes: Partial<SlideshowState>): void => {
      abort.throwIfAborted();
      this.state.value = { ...this.state.peek(), ...changes };
    };
    let slide = await this.find(first, abort);
    for (; this.owed > 0 && slide.hasNext && !abort.aborted; this.owed--)
      slide = await this.find(slide.number + 1n, abort);
    for (;;) {
      const { number, hasNext } = slide;
      for (let shown = 1; shown <= n; shown++) {
        update({ number, slide, shown: isPlaying && !this.isMotionReduced() ? shown : n });
        if (!isPlaying) return;
        await sleep(QUEEN_MS);
      }
      if (!hasNext) return update({ isPlaying: false });
      for (let held = QUEEN_MS; held < 1000 * this.holdSeconds && !abort.aborted; held += QUEEN_MS)
        await sleep(QUEEN_MS);
      update({ shown: this.isMotionReduced() ? n : 0 });
      [slide] = await Promise.all([this.find(number + 1n, abort), sleep(CLEAR_MS)]);
    }
  }

  private async find(number: bigint, abort: AbortSignal): Promise<NonNullable<SlideshowState["slide"]>> {
    const { n, near } = this;
    const { boards, hasNext } = await pageAt(this.runtime, { n, first: number, length: 1, near }, { signal: abort });
    if (boards.length === 0) throw errorFrom("bad-input", noSolution(n));
    this.near = { board: boards[0], number };
    return { ...this.near, hasNext };
  }
}
