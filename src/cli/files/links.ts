import { readlink, realpath } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";

const DESCRIPTOR_FOLDER = /^\/(dev|proc\/\d+(\/task\/\d+)?)\/fd$/;
/** Past this many, links go round in a circle, as opening the file will say. */
const MAX_LINKS = 40;

export interface Target {
  readonly path: string;
  /** Set where the links lead to a file that is already open, as /dev/stdout does. */
  readonly descriptor?: number;
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
export async function followLinks(path: string, links = 0): Promise<Target> {
  const folder = await realpath(dirname(path)).catch(() => dirname(path));
  if (DESCRIPTOR_FOLDER.test(folder)) return { path, descriptor: Number(basename(path)) };
  const link = links < MAX_LINKS ? await readlink(path).catch(() => undefined) : undefined;
  return link === undefined ? { path } : followLinks(resolve(folder, link), links + 1);
}
