// Saves every long count in the user's data folder, and finds it there again.
//
// It takes no lock, so that a second process on the same count is never refused. A process replaces or removes a file
// only while that holds what the process last read or wrote. Otherwise it moves on to a file of its own.

import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import {
  type Checkpoint,
  type CountJob,
  checkpointText,
  checksumOf,
  hasTotal,
  isFinished,
  parseCheckpoint,
} from "../../features/count/checkpoint/index.js";
import {
  type CountRequest,
  isUnconfirmed,
  jobOf,
  publishedCount,
  quickestStart,
  sourceOf,
} from "../../features/count/index.js";
import type { Runtime } from "../../runtime/index.js";
import { messageOf, roughTime, say } from "../../text/index.js";
import { remark } from "../terminal/output.js";
import { SAVE_MS, SaveFailures } from "./saver.js";
import { quietly, replaceNow } from "./whole-file.js";

/** A shorter command is not worth a file. */
const FIRST_SAVE_MS = 10_000;

interface StoredText {
  readonly path: string;
  readonly text: string;
}

export interface SavedCount extends StoredText {
  readonly checkpoint: Checkpoint;
  /** Other files of the same count, which have come no further. */
  readonly behind: readonly StoredText[];
}

/** The saved count that this request would finish soonest, unless a fresh start is quicker still. */
export async function bestSavedCount(runtime: Runtime, request: CountRequest): Promise<SavedCount | undefined> {
  const files = filesOf(jobOf(request));
  const best = await quickestStart(runtime, request, files);
  if (!best) return undefined;
  const others = files.filter((file) => file !== best);
  const { name, version } = best.checkpoint.plan;
  const behind = others.filter(({ checkpoint: { plan } }) => plan.name === name && plan.version === version);
  return { ...best, behind };
}

/** Removes every saved count of this board, of its classes too, and gives their paths. */
export function forgetSavedCounts(job: CountJob): string[] {
  const paths = [false, true].flatMap((unique) => filesOf({ ...job, unique })).map(({ path }) => path);
  for (const path of paths) rmSync(path, { force: true });
  return paths;
}

export class AutoSaver {
  private readonly failures = new SaveFailures();
  private readonly behind: readonly StoredText[];
  private timer: NodeJS.Timeout;
  private own?: StoredText;
  private latest?: Checkpoint;
  /** What this process last wrote. A large checkpoint takes too long to write out for nothing. */
  private written?: Checkpoint;
  private isDue: boolean;

  constructor(startedAt: number, saved?: SavedCount) {
    this.own = saved;
    this.behind = saved?.behind ?? [];
    const untilDue = saved ? 0 : startedAt + FIRST_SAVE_MS - performance.now();
    this.isDue = untilDue <= 0;
    this.timer = setTimeout(this.tick, this.isDue ? SAVE_MS : untilDue);
    if (!saved) return;
    const time = say(roughTime(saved.checkpoint.seconds));
    remark(`This count goes on from ${JSON.stringify(saved.path)}, which holds ${time} of work.`);
  }

  note(checkpoint: Checkpoint): void {
    this.latest = checkpoint;
  }

  /** It is synchronous, so that it can run as the process ends. */
  close(): void {
    clearTimeout(this.timer);
    if (this.isDue) this.save();
  }

  discard(): void {
    if (this.own && this.latest && isNewResult(this.latest))
      return remark(`The count's parts are kept in ${JSON.stringify(this.own.path)}, for "queens verify".`);
    for (const file of [this.own, ...this.behind]) if (file && isUnchanged(file)) quietly(() => rmSync(file.path));
  }

  private readonly tick = (): void => {
    this.isDue = true;
    this.save();
    this.timer = setTimeout(this.tick, SAVE_MS);
  };

  private save(): void {
    const { latest } = this;
    if (!latest) return;
    const own = this.own && isUnchanged(this.own) ? this.own : undefined;
    if (own && latest === this.written) return;
    const [path, text] = [own?.path ?? freePathFor(latest.job), checkpointText(latest)];
    if (text === own?.text) return;
    this.failures.attempt(path, () => {
      mkdirSync(dataFolder(), { recursive: true, mode: 0o700 });
      replaceNow(path, text);
      if (!this.own && !isFinished(latest))
        remark(
          `This count is being saved in ${JSON.stringify(path)}. If it stops, the same command goes on from there.`,
        );
      this.own = { path, text };
      this.written = latest;
    });
  }
}

/** Whether it holds a total that two programs have not yet agreed on. Its parts are then the only evidence for it. */
function isNewResult(checkpoint: Checkpoint): boolean {
  const { n } = checkpoint.job;
  return hasTotal(checkpoint) && (publishedCount(n) === undefined || isUnconfirmed(sourceOf(n)));
}

function dataFolder(): string {
  return envPaths("queens", { suffix: "" }).data;
}

/** How the names of a job's files begin, as in "n24" or "n24-unique". Later releases must look for the same. */
function stemOf({ n, open, unique }: CountJob): string {
  return `n${n}${unique ? "-unique" : ""}${open ? `-${checksumOf(open.map(String))}` : ""}`;
}

function freePathFor(job: CountJob): string {
  for (let copy = 1; ; copy++) {
    const path = join(dataFolder(), `${stemOf(job)}${copy > 1 ? `.${copy}` : ""}.json`);
    if (!existsSync(path)) return path;
  }
}

function filesOf(job: CountJob): Omit<SavedCount, "behind">[] {
  const names = quietly(() => readdirSync(dataFolder())) ?? [];
  return names
    .filter((name) => name.startsWith(`${stemOf(job)}.`))
    .flatMap((name) => {
      const path = join(dataFolder(), name);
      try {
        const text = readFileSync(path, "utf8");
        return { path, text, checkpoint: parseCheckpoint(text, JSON.stringify(path)) };
      } catch (error) {
        remark(`${messageOf(error)} It is left as it is, and the count goes on without it.`);
        return [];
      }
    });
}

function isUnchanged({ path, text }: StoredText): boolean {
  return quietly(() => readFileSync(path, "utf8")) === text;
}
