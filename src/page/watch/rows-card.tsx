import type { VNode } from "preact";
import { sizeOf } from "../../board/index.js";
import type { Direction, Scene } from "../../features/trace/index.js";
import { m } from "../language.js";

/** How many free squares each row has left. */
export function RowsCard({ scene: { free, exhausted }, by }: { scene: Scene; by: Direction }): VNode {
  const n = free!.length;
  return (
    <section class="card rows stack" aria-labelledby="rows-heading">
      <h3 id="rows-heading">{m.free_squares({ by: by.name })}</h3>
      <ol>
        {free!.map((squares, line) => {
          const count = squares === undefined ? undefined : sizeOf(squares);
          const label = count === undefined ? m.line_taken({ line }) : m.line_free({ line, count });
          return (
            <li key={line} class={line === exhausted ? "exhausted" : undefined} data-index={line} aria-label={label}>
              <span style={{ "--share": (count ?? 0) / n }}>{count ?? "●"}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
