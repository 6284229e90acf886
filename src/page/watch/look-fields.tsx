import type { VNode } from "preact";
import { DIRECTIONS } from "../../features/trace/index.js";
import type { Router } from "../router.js";
import { DISC_WIDTHS, type Look } from "./look.js";

export function LookFields({ router, look }: { router: Router; look: Look }): VNode {
  const choose = (name: string) => (event: { currentTarget: { value: string } }) =>
    router.replace({ [name]: event.currentTarget.value.replace("#", "") });
  return (
    <div class="fields look">
      <select aria-label="Direction" value={look.by.name} onChange={choose("by")}>
        {DIRECTIONS.map(({ name }) => (
          <option key={name} value={name}>
            {name === "row" ? "Row by row" : "Column by column"}
          </option>
        ))}
      </select>
      <select aria-label="Queens" value={look.piece} onChange={choose("piece")}>
        <option value="disc">Discs</option>
        <option value="glyph">Chess queens</option>
      </select>
      <label>
        Colour <input type="color" value={look.colour} onInput={choose("colour")} />
      </label>
      {look.piece === "disc" && (
        <label>
          Size <input type="range" {...DISC_WIDTHS} value={look.disc} onInput={choose("disc")} />
        </label>
      )}
    </div>
  );
}
