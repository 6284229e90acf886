// A file whose source is gone must not linger in the build.

import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
