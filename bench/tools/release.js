// A build of the first release, which `--release` names.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const NO_RELEASE = "needs --release";

export const releasedQueens = (folder, ...args) => [process.execPath, join(folder, "dist/cli/main.js"), ...args];

export const importReleased = (folder, path) => import(pathToFileURL(join(folder, "dist", path)));
