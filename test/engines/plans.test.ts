// Checkpoints hold units by their numbers, so a plan may never change under its version.

import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { openRowsOf } from "../../src/engines/completion/open-rows.js";
import { PLANS } from "../../src/engines/plans.js";
import { rowChoicesOf } from "../../src/engines/split/plain/row-choices.js";
import { sliceOf } from "../../src/engines/split/plain/tile-plan.js";
import { toJson } from "../../src/text/json-value.js";

const rowsOf = (n) => openRowsOf({ n, blocks: [[0, 0]], queens: n % 2 === 1 ? [[2, 5]] : [] });
const CONTENTS = {
  tiles: (unit) => [unit.tile.stripe.rank, sliceOf(rowChoicesOf(unit.tile), unit)],
  prefixes: (unit) => unit,
  "open-tiles": (unit) => unit.whiteRows,
  branches: (unit) => (unit.prefix ? [unit.prefix, unit.puzzles] : [unit.rows, unit.weight]),
};

function fingerprintOf({ name, of }, from = 8, to = 28) {
  const hash = createHash("sha256");
  for (let n = from; n <= to; n++) {
    const plan = of({ n, open: rowsOf(n) });
    hash.update(`${plan.units}`);
    for (let unit = 0; unit < plan.units; unit += Math.ceil(plan.units / 40))
      hash.update(toJson(CONTENTS[name](plan.unit(unit))));
  }
  return hash.digest("hex").slice(0, 16);
}

test("each plan's units are those of its version", () => {
  expect(PLANS.map((plan) => `${plan.name} ${plan.version} ${fingerprintOf(plan)}`)).toMatchInlineSnapshot(`
    [
      "tiles 1 3444763b16fbdcad",
      "prefixes 1 52abe9f6d42d8898",
      "open-tiles 1 7bda4f754bd90748",
      "open-tiles 2 7bda4f754bd90748",
      "branches 1 89b18879466a345b",
      "branches 2 79cd92d38b5af00a",
    ]
  `);
});

test("so are those of n = 29 and 30", { tags: "slow" }, () => {
  const plans = PLANS.filter(({ name, version }) => name.endsWith("tiles") && version === 1);
  expect([29, 30].map((n) => plans.map((plan) => fingerprintOf(plan, n, n)))).toMatchInlineSnapshot(`
    [
      [
        "5b6393589cf51fd2",
        "b472d60310dc6ebe",
      ],
      [
        "df939e0629ddc827",
        "1a8276301323ed28",
      ],
    ]
  `);
});
