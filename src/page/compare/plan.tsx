// Says what a comparison will time, and what it must leave out at the size that was asked for.

import type { VNode } from "preact";
import {
  type CompareRequest,
  type Measurement,
  ROUNDS,
  dropSentence,
  dropsAt,
  expectedSeconds,
  gainOf,
  isSameEntrant,
  nameOf,
  pairsAmong,
  secondsOf,
} from "../../features/compare/index.js";
import { roughTime } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { m, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { CompareModel } from "./compare-model.js";
import { entrantsFor } from "./request.js";

/** A longer run is not offered with one tap. The settings still allow it. */
const MAX_OFFERED_SECONDS = 3600;
/** A run that is offered allows each count so many times as long as expected, so that nothing is left out again. */
const BUDGET_MULTIPLE = 10;

interface PlanProps {
  readonly app: AppModel;
  readonly request: CompareRequest;
}

export function Plan({ app, request }: PlanProps): VNode {
  const { from, to } = request;
  const pairs = pairsAmong(entrantsFor(app, request));
  const others = new Set(pairs.filter(({ cause }) => cause !== "WASM").map(({ gain }) => gain));
  const hasWasmPair = pairs.some(({ cause }) => cause === "WASM");
  return (
    <section class="plan" aria-labelledby="plan-heading">
      <h3 id="plan-heading">{m.compare_plan_heading()}</h3>
      <dl>
        <dt>{m.compare_plan_speed()}</dt>
        <dd>{m.compare_plan_speed_what({ sizes: from === to ? `n = ${to}` : m.compare_sizes({ from, to }) })}</dd>
        <dt>{m.price_heading()}</dt>
        <dd>{hasWasmPair ? m.compare_plan_cost_what() : m.compare_no_pair()}</dd>
        {others.size > 0 && (
          <>
            <dt>{m.gains_heading()}</dt>
            <dd>
              <ul>
                {[...others].map((gain) => (
                  <li key={gain}>{say(gainOf({ gain }))}</li>
                ))}
              </ul>
            </dd>
          </>
        )}
      </dl>
    </section>
  );
}

/** Says that the slowest program will miss the last size, or has missed it in these results, and offers to time it. */
export function Shortfall({ app, request, results }: PlanProps & { results?: readonly Measurement[] }): VNode | null {
  const { from, to: n, budgetSeconds } = request;
  const { cores } = app.runtime;
  const entrants = entrantsFor(app, request);
  const known = results ?? [];
  const [drop] = dropsAt(n, entrants.slice(0, 1), known, budgetSeconds, cores);
  if (!drop || known.some((result) => result.n === n && isSameEntrant(result, drop))) return null;
  if (drop.expectedSeconds === null) return <p class="small">{say(dropSentence(drop))}</p>;

  const facts = { n, entrant: say(nameOf(drop)), time: say(secondsOf(drop.expectedSeconds)) };
  let last = n - 1;
  while (last >= from && expectedSeconds(drop, last, known, cores) > budgetSeconds) last--;
  const forecast = last < from ? say(dropSentence(drop)) : m.compare_will_shrink({ ...facts, last });
  const each = entrants.map((entrant) => expectedSeconds(entrant, n, known, cores));
  const seconds = (ROUNDS + 1) * each.reduce((sum, one) => sum + one);
  const whole = { ...request, from: n, budgetSeconds: Math.ceil(BUDGET_MULTIPLE * Math.max(...each)) };
  return (
    <p class="small">
      {results ? m.compare_shrank(facts) : forecast}{" "}
      {seconds <= MAX_OFFERED_SECONDS && (
        <Button
          class="in-text"
          label={m.compare_go_on({ n, runs: ROUNDS + 1, time: say(roughTime(seconds)) })}
          onClick={() => app.modelOf(CompareModel).start(whole)}
        />
      )}
    </p>
  );
}
