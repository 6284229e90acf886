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
  /** What the step does with the cell. */
  readonly role?: "touched" | "refusing";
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
  const lit = cellsOf(
    pointed.value ?? resting,
    n,
    queens.map((column, row) => [column, row]),
  ).map(nameOf);
  const meanings = { A: m.array_a({ by: by.name }), B: m.array_b(), C: m.array_c(), H: m.array_h({ by: by.name }) };

  const roleOf = ({ array, index }: Cell): CellProps["role"] => {
    if (array === "H") return index === y && (event === "place" || event === "remove") ? "touched" : undefined;
    if (event === "start" || event === "solution" || index !== cellOf(array, n, x, y)) return undefined;
    return refusal?.array === array ? "refusing" : "touched";
  };
  const strip = (array: Cell["array"]): VNode => {
    const [first, last] = array === "H" ? [0, n - 1] : usedCells(array, n);
    const cells = Array.from({ length: last - first + 1 }, (_, offset): Cell => ({ array, index: first + offset }));
    const unused = { "--before": first, "--after": array === "H" ? 0 : arrays[array].length - 1 - last };
    return (
      <div key={array} class="array" style={{ "--colour": LINE_COLOURS[array], ...unused }}>
        <h3 id={`array-${array}`}>
          <b>{array}</b> <span class="muted">{meanings[array]}</span>
        </h3>
        <ol aria-labelledby={`array-${array}`} onKeyDown={moveFocus}>
          {cells.map((cell) => (
            <ArrayCell
              key={cell.index}
              {...cell}
              value={(array === "H" ? queens : arrays[array])[cell.index] ?? ""}
              role={roleOf(cell)}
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

/** The first and the last cell that stand for a line. The style sheet draws the others as thin strokes. */
function usedCells(array: ArrayName, n: number): [first: number, last: number] {
  const corners = [0, n - 1].flatMap((column) => [0, n - 1].map((row) => cellOf(array, n, column, row)));
  return [Math.min(...corners), Math.max(...corners)];
}

function ArrayCell({ array, index, value, role, isLit, isFirst, pointed }: CellProps): VNode {
  const point = (): unknown => (pointed.value = { array, index });
  const leave = (): unknown => (pointed.value = undefined);
  const describe = value === "" ? m.cell_empty : role === "refusing" ? m.cell_refusing : m.cell_value;
  return (
    <li
      class={[role, isLit && "lit", array !== "H" && value === 1 && "set"].filter(Boolean).join(" ")}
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
