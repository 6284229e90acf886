// Shows the arrays A, B, C and H at one step of the search.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import {
  ARRAY_NAMES,
  type ArrayName,
  type Direction,
  type Step,
  arraysUnder,
  cellOf,
  queensOf,
  refusalOf,
  squareOf,
} from "../../features/trace/index.js";
import { m } from "../language.js";
import { moveFocus } from "../parts/focus.js";
import { type Cell, LINE_COLOURS, type Pointed, cellsOf, nameOf } from "./pointing.js";

interface ArraysProps {
  readonly step: Step;
  readonly by: Direction;
  readonly pointed: Signal<Pointed | undefined>;
  /** What is lit while the user points at nothing. */
  readonly resting?: Pointed;
  readonly shown?: readonly Cell["array"][];
}

interface CellProps extends Cell {
  readonly value: number | "";
  readonly isRefusing: boolean;
  readonly isLit: boolean;
  readonly isFirst: boolean;
  readonly pointed: ArraysProps["pointed"];
}

export function ArraysCard({ step, by, pointed, resting, shown = [...ARRAY_NAMES, "H"] }: ArraysProps): VNode {
  const { n, event } = step;
  const queens = queensOf(step);
  const arrays = arraysUnder(n, queens);
  const { x, y } = squareOf(step);
  const refusal = refusalOf(step);
  const stepSquare: Pointed | undefined = event === "start" || event === "solution" ? undefined : [x, y];
  const lit = cellsOf(
    pointed.value ?? resting ?? stepSquare,
    n,
    queens.map((column, row) => [column, row]),
  ).map(nameOf);
  const meanings = {
    A: m.array_a({ by: by.name, first: n - 1 }),
    B: m.array_b(),
    C: m.array_c(),
    H: m.array_h({ by: by.name }),
  };

  const isRefusing = ({ array, index }: Cell): boolean =>
    !pointed.value && refusal?.array === array && index === cellOf(refusal.array, n, x, y);
  const strip = (array: Cell["array"]): VNode => {
    const [first, last] = array === "H" ? [0, n - 1] : usedCells(array, n);
    const cells = Array.from({ length: last - first + 1 }, (_, offset): Cell => ({ array, index: first + offset }));
    return (
      <div key={array} class="array" style={{ "--colour": LINE_COLOURS[array] }}>
        <h3 id={`array-${array}`}>
          <b>{array}</b> <span class="muted">{meanings[array]}</span>
        </h3>
        <ol aria-labelledby={`array-${array}`} onKeyDown={moveFocus}>
          {cells.map((cell) => (
            <ArrayCell
              key={cell.index}
              {...cell}
              value={(array === "H" ? queens : arrays[array])[cell.index] ?? ""}
              isRefusing={isRefusing(cell)}
              isLit={lit.includes(nameOf(cell))}
              isFirst={cell.index === first}
              pointed={pointed}
            />
          ))}
        </ol>
      </div>
    );
  };
  return (
    <section class="card arrays" aria-label={m.arrays()} style={{ "--n": n, "--digits": String(n - 1).length }}>
      {shown.map(strip)}
    </section>
  );
}

/** The first and the last cell that stand for a line. The others are never used, and are not drawn. */
function usedCells(array: ArrayName, n: number): [first: number, last: number] {
  const corners = [0, n - 1].flatMap((column) => [0, n - 1].map((row) => cellOf(array, n, column, row)));
  return [Math.min(...corners), Math.max(...corners)];
}

function ArrayCell({ array, index, value, isRefusing, isLit, isFirst, pointed }: CellProps): VNode {
  const point = (): unknown => (pointed.value = { array, index });
  const leave = (): unknown => (pointed.value = undefined);
  const describe = value === "" ? m.cell_empty : isRefusing ? m.cell_refusing : m.cell_value;
  return (
    <li
      class={[isRefusing && "refusing", isLit && "lit", array !== "H" && value === 1 && "set"]
        .filter(Boolean)
        .join(" ")}
      data-index={index}
      tabIndex={isFirst ? 0 : -1}
      aria-label={describe({ cell: nameOf({ array, index }), value })}
      onMouseEnter={point}
      onMouseLeave={leave}
      onFocus={point}
      onBlur={leave}
    >
      <span>{value}</span>
    </li>
  );
}
