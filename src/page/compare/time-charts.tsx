// Draws times as bars: TypeScript against WASM in the large chart, and every program at one size in the details.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Answer,
  type Measurement,
  nameOf,
  roundsOf,
  searchName,
  sizesIn,
  timeFigure,
  timeOf,
} from "../../features/compare/index.js";
import { counted } from "../../text/index.js";
import { m, say } from "../language.js";
import { SelectField } from "../parts/controls.js";
import { colourOf } from "./series.js";

const SIDES = ["TypeScript", "WASM"];

/** Searches that were timed at the same size share a scale. The first answer is the headline, and the other follows. */
export function RaceChart({ answers }: { answers: readonly Answer[] }): VNode {
  const all = answers.flatMap(({ sides }) => sides);
  return (
    <section class="card race stack" aria-labelledby="race-heading">
      <header>
        <h3 id="race-heading">{m.race_heading()}</h3>
        <p class="muted small">{m.race_note()}</p>
      </header>
      {answers.map(({ finding: { n }, search, sides }) => (
        <table key={search} class="bars">
          <caption>
            <strong>{m.race_search({ search: say(searchName(search)), n })}</strong>{" "}
            <span class="muted">{m.race_search_what({ gain: search })}</span>
          </caption>
          <tbody>
            {sides.map((side, index) => (
              <TimeBar key={index} row={side} among={all.filter((other) => other.n === n)} label={SIDES[index]} />
            ))}
          </tbody>
        </table>
      ))}
      {answers.slice(1).map(({ search, sentence }) => (
        <p key={search}>{say(sentence)}</p>
      ))}
    </section>
  );
}

interface AllTimesProps {
  readonly results: readonly Measurement[];
  /** The size to show first. */
  readonly n: number;
}

export function AllTimes({ results, n }: AllTimesProps): VNode {
  const [size, setSize] = useState(String(n));
  const sizes = sizesIn(results).toSorted((a, b) => a - b);
  const rows = results.filter((result) => String(result.n) === size);
  return (
    <div class="all-times stack">
      <SelectField label={m.times_size()} options={sizes.map((it) => [String(it)])} value={size} onChoose={setSize} />
      <table class="bars">
        <tbody>
          {rows.map((row, index) => (
            <TimeBar key={index} row={row} among={rows} label={say(nameOf(row))} />
          ))}
        </tbody>
      </table>
      <p class="muted small">
        {m.bars_note({ solutions: say(counted(rows[0].count, "solution")), rounds: say(roundsOf(rows)) })}
      </p>
    </div>
  );
}

/**
 * A bar is a row of a table, so that a screen reader can read its figure. It has no edge at the median, which
 * would claim more than the range does.
 */
function TimeBar({ row, among, label }: { row: Measurement; among: readonly Measurement[]; label: string }): VNode {
  const longest = Math.max(...among.map((other) => timeFigure(other).high));
  const share = (ms: number): string => `${(100 * ms) / longest}%`;
  const { low, high } = timeFigure(row);
  return (
    <tr>
      <th scope="row">{label}</th>
      <td class="track">
        <div style={{ width: share(low), background: colourOf(row) }} />
        <div class="range" style={{ width: share(high - low), background: colourOf(row) }} />
      </td>
      <td>{say(timeOf(row))}</td>
    </tr>
  );
}
