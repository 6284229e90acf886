// The grid of clear cells that lies over the editor's drawing. They shade the squares, and serve a screen reader.

import type { VNode } from "preact";
import { closedSquares } from "../../board/index.js";
import { openRowsOf } from "../../features/count/index.js";
import { chessName } from "../../formats/squares.js";
import { grouped } from "../../text/index.js";
import { m } from "../language.js";
import { type Position, givenIn } from "./puzzle-link.js";

interface RowProps {
  readonly row: number;
  readonly states: readonly State[];
  /** For each square, the solutions that have a queen there. */
  readonly heat?: readonly bigint[];
  readonly hottest: number;
}

type State = "given" | "queen" | "blocked" | "open" | "attacked";

/** The least share of the heat's colour, which keeps a few solutions apart from none. */
const LEAST_HEAT_PERCENT = 18;
/** "2.6K" would not fit its tile. The cell's title has the exact number. */
const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 0 });

export function rowsOf(position: Position, heat?: readonly bigint[]): VNode[] {
  const { n } = position;
  const states = openRowsOf(position).map((open) =>
    Array.from(open.toString(2).padStart(n, "0"), (bit): State => (bit === "1" ? "open" : "attacked")).toReversed(),
  );
  for (const [row, column] of closedSquares(position)) states[row][column] = "blocked";
  for (const [row, column] of position.queens) states[row][column] = "queen";
  for (const [row, column] of givenIn(position)) states[row][column] = "given";
  const flat = states.flat();
  const hottest = Math.max(1, ...(heat ?? []).map((ways, square) => (flat[square] === "open" ? Number(ways) : 0)));
  return states.map((its, row) => (
    <Row key={row} row={row} states={its} heat={heat?.slice(row * n, (row + 1) * n)} hottest={hottest} />
  ));
}

function Row({ row, states, heat, hottest }: RowProps): VNode {
  const cell = (state: State, column: number): VNode => {
    const ways = state === "open" ? heat?.[column] : undefined;
    const square = chessName([row, column], states.length);
    const label =
      ways === undefined ? m.editor_square({ square, state }) : m.editor_square_heat({ square, count: grouped(ways) });
    const share = ways ? LEAST_HEAT_PERCENT + ((100 - LEAST_HEAT_PERCENT) * Number(ways)) / hottest : undefined;
    return (
      <div
        key={column}
        role="gridcell"
        tabIndex={row + column === 0 ? 0 : -1}
        data-square={`${row},${column}`}
        aria-label={label}
        title={label}
        class={ways === undefined ? `is-${state}` : ways === 0n ? "is-cold" : "is-warm"}
        style={share ? { "--share": `${Math.round(share)}%` } : undefined}
      >
        {ways !== undefined && compact.format(ways)}
      </div>
    );
  };
  return <div role="row">{states.map(cell)}</div>;
}
