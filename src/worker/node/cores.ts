// A container may see all its machine's cores, and be allowed the time of only a few. Node 20 does not ask.

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";

/** `root` is where the file system begins. */
export function usableCores(root = "", cores: number = availableParallelism()): number {
  const read = (path: string): string => {
    try {
      return readFileSync(root + path, "utf8");
    } catch {
      return ""; // not Linux, or no such limit
    }
  };
  const quotas = [...read("/proc/self/cgroup").matchAll(/^\d+:(|(?:\w+,)*cpu(?:,\w+)*):(.*)$/gm)].flatMap(
    ([, controllers, path]) =>
      foldersDownTo(path).map((folder) => {
        const [one, two] = [`/sys/fs/cgroup/${controllers}${folder}`, `/sys/fs/cgroup${folder}`];
        const [quota, period] = controllers
          ? [read(`${one}/cpu.cfs_quota_us`), read(`${one}/cpu.cfs_period_us`)]
          : read(`${two}/cpu.max`).split(" ");
        return Math.ceil(Number(quota) / Number(period));
      }),
  );
  // No limit is written as "max" in version 2 of cgroups, and as -1 in version 1.
  return Math.min(cores, ...quotas.filter((quota) => quota > 0));
}

/** A group is held to the quotas of all those above it. */
function foldersDownTo(path: string): string[] {
  const names = path.split("/");
  return names.map((_, depth) => names.slice(0, depth + 1).join("/"));
}
