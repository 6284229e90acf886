import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { queens, runProcess, timeCount } from "../tools/processes.js";
import { mebibytes, row, time, times } from "../tools/report.js";
import { medians } from "../tools/rounds.js";
import { sized } from "../tools/scale.js";

export const title = "the library's small calls, and samples";

const LIBRARY = new URL("../../dist/library/index.js", import.meta.url);

/** Runs code in a new process, where `one()` checks a board and throws unless it is found valid. */
async function inLibrary(code) {
  const script = `
    import { check } from ${JSON.stringify(LIBRARY)};
    const one = async () => { if ((await check("0 4 7 5 2 6 1 3")).valid !== 1) throw new Error("wrong verdict"); };
    const start = performance.now();
    ${code};
    console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, bytes: 1024 * process.resourceUsage().maxRSS }));`;
  return JSON.parse((await runProcess([process.execPath, "--input-type=module", "-e", script])).output);
}

export async function run() {
  const [inTurn, atOnce] = sized([1000, 200], [10, 5]);
  const { checks } = await medians(5, {
    checks: async () => (await inLibrary(`for (let call = 0; call < ${inTurn}; call++) await one()`)).seconds,
  });
  row(`${inTurn} checks of one board of 8, in turn`, checks, time, { max: 1 });
  row(
    `peak memory of ${atOnce} at once`,
    (await inLibrary(`await Promise.all(Array.from({ length: ${atOnce} }, one))`)).bytes,
    mebibytes,
    { max: 256 * 2 ** 20 },
  );

  const stdin = { contents: 'export { isSolution } from "./dist/library/index.js";', resolveDir: process.cwd() };
  // A user's bundler does not see our tsconfig.json, which points at the sources.
  const options = { stdin, bundle: true, minify: true, format: "esm", write: false, tsconfigRaw: {} };
  const { outputFiles } = await build(options);
  row("a bundle of isSolution, gzipped", gzipSync(outputFiles[0].contents).length, (bytes) => `${bytes} bytes`, {
    max: 2048,
  });

  for (const [n, boards] of sized(
    [
      [16, 1000],
      [18, 20],
    ],
    [[10, 5]],
  )) {
    let seed = 0;
    const { count, sample } = await medians(3, {
      count: () => timeCount(queens("count", n), n),
      async sample() {
        const { seconds, output } = await runProcess(queens("list", n, "--sample", boards, "--seed", ++seed, "--json"));
        if (new Set(JSON.parse(output).map(String)).size !== boards) throw new Error("The sample is short.");
        return seconds;
      },
    });
    row(`--sample ${boards} at n = ${n}, against the count`, sample / count, times, {
      max: 30,
      note: `${time(sample)}, ${time(count)}`,
    });
  }
}
