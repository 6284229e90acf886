import { rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Checkpoint, checkpointText } from "../../features/count/checkpoint/index.js";
import { QueensError } from "../../text/index.js";
import { remark } from "../terminal/output.js";
import { Lock, RENEW_MS } from "./lock.js";
import { renameOver, writeFailure } from "./whole-file.js";

const SAVE_MS = 2000;

/** Holds a checkpoint's lock, and replaces the file whole. It writes synchronously, so it can as the process ends. */
export class Saver {
  private readonly name: string;
  private readonly target: string;
  private readonly lock: Lock;
  private readonly loss = new AbortController();
  private timers: NodeJS.Timeout[] = [];
  private saved?: Checkpoint;
  private latest?: Checkpoint;
  private isFailing = false;

  constructor(name: string, target: string) {
    this.name = name;
    this.target = target;
    this.lock = new Lock(target);
  }

  /** Aborted, with the error to end on, once the lock is lost. Nothing is written after that. */
  get lost(): AbortSignal {
    return this.loss.signal;
  }

  get unsaved(): Checkpoint | undefined {
    return this.latest === this.saved ? undefined : this.latest;
  }

  async open(signal: AbortSignal): Promise<void> {
    await this.lock.take(signal).catch((error: unknown) => {
      throw error instanceof QueensError ? error : writeFailure("bad-input", this.name, error);
    });
    this.timers = [setInterval(this.save, SAVE_MS), setInterval(() => quietly(() => this.holdsLock()), RENEW_MS)];
    process.on("SIGHUP", this.save);
  }

  begin(found: Checkpoint | undefined): Checkpoint | undefined {
    return (this.saved = this.latest = found);
  }

  note(checkpoint: Checkpoint): void {
    const isFirst = this.latest === undefined;
    this.latest = checkpoint;
    if (isFirst) this.save();
  }

  close(): void {
    for (const timer of this.timers) clearInterval(timer);
    process.off("SIGHUP", this.save);
    this.save();
    quietly(() => this.lock.release());
  }

  /** A failure costs only the safety, so the count goes on. */
  private readonly save = (): void => {
    const temporary = join(dirname(this.target), `.${basename(this.target)}.part`);
    const { unsaved } = this;
    try {
      if (!unsaved || !this.holdsLock()) return;
      writeFileSync(temporary, checkpointText(unsaved), { flush: true });
      // A write to a network's disk may have hung for long enough to lose it.
      if (!this.holdsLock()) return;
      renameOver(temporary, this.target);
      this.saved = unsaved;
      if (this.isFailing) remark("The checkpoint is being saved again.");
      this.isFailing = false;
    } catch (error) {
      const { message } = writeFailure("failed", this.name, error);
      if (!this.isFailing) remark(`${message} The last checkpoint stands, and the count goes on.`);
      this.isFailing = true;
      quietly(() => rmSync(temporary));
    }
  };

  private holdsLock(): boolean {
    if (!this.lost.aborted && this.lock.renew()) return true;
    const sentence = `The lock on ${JSON.stringify(this.name)} is lost, as when another process takes it over, so this count stops.`;
    this.loss.abort(new QueensError("failed", sentence));
    return false;
  }
}

/** For a step that may fail on a disk whose failure is reported elsewhere. */
function quietly(step: () => void): void {
  try {
    step();
  } catch {}
}
