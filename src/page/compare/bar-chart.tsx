import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Measurement, labelOf } from "../../features/compare/index.js";
import { say } from "../../text/message.js";
import { counted, exactTime } from "../../text/words.js";
import { colourOf, entrantsIn, sizesIn } from "./series.js";

/** A table with bars, so that it also reads aloud. */
export function BarChart({ results }: { results: readonly Measurement[] }): VNode {
  const [chosen, setChosen] = useState<number>();
  const sizes = sizesIn(results);
  const rowsAt = (size: number): Measurement[] => results.filter(({ n }) => n === size);
  const largestWithAll = sizes.findLast((size) => rowsAt(size).length === entrantsIn(results).length) ?? sizes[0];
  const size = sizes.find((candidate) => candidate === chosen) ?? largestWithAll;
  const rows = rowsAt(size);
  const longest = Math.max(...rows.map(({ highMs }) => highMs));
  const share = (ms: number): string => `${(100 * ms) / longest}%`;

  return (
    <section class="card chart" aria-label="Times at one size">
      <header>
        <h3>Time to count</h3>
        <label>
          n ={" "}
          <select value={size} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
            {sizes.map((n) => (
              <option key={n}>{n}</option>
            ))}
          </select>
        </label>
      </header>
      <table class="bars">
        <thead>
          <tr>
            <th scope="col">Engine</th>
            <td />
            <th scope="col">Median and spread</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={say(labelOf(row))}>
              <th scope="row">{say(labelOf(row))}</th>
              <td class="track">
                <div class="bar" style={{ width: share(row.medianMs), background: colourOf(row) }} />
                <div class="whisker" style={{ left: share(row.lowMs), width: share(row.highMs - row.lowMs) }} />
              </td>
              <td>
                {exactTime(row.medianMs)}
                <small class="muted">
                  {exactTime(row.lowMs)} to {exactTime(row.highMs)}
                </small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        Every run counted {say(counted(rows[0].count, "solution"))}. Timed in{" "}
        {say(counted(rows[0].samplesMs.length, "round"))} after a warm-up.
      </p>
    </section>
  );
}
