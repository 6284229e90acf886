import type { VNode } from "preact";
import { type Price, priceTable } from "../../features/compare/index.js";
import { m, say } from "../language.js";

export function PriceTable({ prices }: { prices: readonly Price[] }): VNode {
  const [headings, ...rows] = priceTable(prices).map((row) => row.map((cell) => say(cell)));
  return (
    <section class="card chart" aria-labelledby="price-heading">
      <header>
        <h3 id="price-heading">{m.price_heading()}</h3>
      </header>
      <table class="figures-table prices">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([engine, ...cells]) => (
            <tr key={engine}>
              <th scope="row">{engine}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">{m.price_note()}</p>
    </section>
  );
}
