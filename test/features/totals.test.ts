// The published table, the symmetric counts, and the checks that a total gets.

import { expect, test } from "vitest";
import { countQuarterTurn } from "../../src/engines/backtrack/turns.js";
import { checkTotal, publishedCount } from "../../src/features/count/published.js";
import { countSymmetric } from "../../src/features/count/symmetric.js";
import { judgeTotal } from "../../src/features/count/total.js";
import { because } from "../support/because.js";
import { IN_PROCESS, newRuntime } from "../support/hosts.js";
import { COUNTS } from "../support/published.js";

const runtime = newRuntime(IN_PROCESS);
const sizes = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const halfTurn = async (n) => (await countSymmetric(runtime, { n, symmetry: "half-turn" })).count;
/** A made-up total for n = 30, near the estimate and with the right remainder. */
const LIKELY = 336n * 10n ** 18n;

test("the table's four columns obey Burnside's lemma", () => {
  for (const n of sizes(2, 29)) {
    const [all, classes, half, quarter] = ["all", "classes", "half-turn", "quarter-turn"].map((kind) =>
      publishedCount(n, kind),
    );
    expect([8n * classes, all % 8n]).toEqual([all + half + 2n * quarter, half % 8n]);
  }
});

test("the symmetric counts are the published ones", async () => {
  for (const n of sizes(1, 19)) expect(await halfTurn(n)).toBe(publishedCount(n, "half-turn"));
  for (const n of sizes(1, 32)) expect(countQuarterTurn(n)).toBe(publishedCount(n, "quarter-turn"));
});

test("the half-turn count holds up to n = 24", { tags: "full" }, async () => {
  for (const n of sizes(20, 24)) expect(await halfTurn(n)).toBe(publishedCount(n, "half-turn"));
});

test("a total that differs from the published one is wrong, unless only one program has computed that", () => {
  expect([27, 28, 29].map((n) => checkTotal(n, COUNTS[n]))).toEqual([
    "OEIS A000170",
    "ColorSplit (reported)",
    "pnqueens (reported)",
  ]);
  expect(() => checkTotal(28, COUNTS[28] + 8n)).toThrow(because("total_disagrees", { published: COUNTS[28] }));
  expect(() => checkTotal(29, COUNTS[29] + 8n)).toThrow(
    because("total_disputed", { total: COUNTS[29] + 8n, published: COUNTS[29] }),
  );
  expect(() => checkTotal(29, 1n, "classes")).toThrow(because("total_disputed"));
  expect(() => checkTotal(29, 1n, "half-turn")).toThrow(because("total_disagrees", { source: "OEIS A032522" }));
});

test("a total that nobody has published must have the right remainder and size", { tags: "slow" }, async () => {
  const { agreesWith, plausible } = await judgeTotal(runtime, 30, LIKELY);
  expect([agreesWith, plausible.remainderBy8]).toEqual([undefined, 0]);
  await expect(judgeTotal(runtime, 30, LIKELY + 4n)).rejects.toThrow(because("total_wrong_remainder", { found: 4n }));
  await expect(judgeTotal(runtime, 30, (LIKELY * 3n) / 4n)).rejects.toThrow(because("total_far_off"));
});
