import type { VNode } from "preact";
import { type Price, priceTable } from "../../features/compare/index.js";
import { m, say } from "../language.js";
import { FiguresTable } from "../parts/figures-table.js";

export function PriceTable({ prices }: { prices: readonly Price[] }): VNode {
  const [headings, ...rows] = priceTable(prices).map((row) => row.map((cell) => say(cell)));
  return (
    <section class="card chart" aria-labelledby="price-heading">
      <header>
        <h3 id="price-heading">{m.price_heading()}</h3>
      </header>
      <FiguresTable class="prices" headings={headings} rows={rows} />
      <p class="muted small">{m.price_note()}</p>
    </section>
  );
}
