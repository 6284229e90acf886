import type { VNode } from "preact";
import { DIRECTIONS } from "../../features/trace/index.js";
import { m } from "../language.js";
import type { Router } from "../router.js";
import { DISC_WIDTHS, type Look } from "./look.js";

export function LookFields({ router, look }: { router: Router; look: Look }): VNode {
  const choose = (name: string) => (event: { currentTarget: { value: string } }) =>
    router.replace({ [name]: event.currentTarget.value.replace("#", "") });
  return (
    <div class="fields look">
      <select aria-label={m.look_direction()} value={look.by.name} onChange={choose("by")}>
        {DIRECTIONS.map(({ name }) => (
          <option key={name} value={name}>
            {m.look_by({ by: name })}
          </option>
        ))}
      </select>
      <select aria-label={m.queens()} value={look.piece} onChange={choose("piece")}>
        <option value="disc">{m.look_discs()}</option>
        <option value="glyph">{m.look_glyphs()}</option>
      </select>
      <label>
        {m.look_colour()} <input type="color" value={look.colour} onInput={choose("colour")} />
      </label>
      {look.piece === "disc" && (
        <label>
          {m.size()} <input type="range" {...DISC_WIDTHS} value={look.disc} onInput={choose("disc")} />
        </label>
      )}
    </div>
  );
}
