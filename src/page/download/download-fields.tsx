import type { VNode } from "preact";
import { type Puzzle, isPlain } from "../../board/puzzle.js";
import { FORMATS } from "../../formats/registry.js";
import type { DownloadModel } from "./download-model.js";
import { type Choices, whichFor } from "./request.js";

const WHICH: Record<Choices["which"], string> = {
  all: "All solutions",
  range: "A range",
  unique: "One per symmetry class",
};

export function DownloadFields({ model, puzzle }: { model: DownloadModel; puzzle: Puzzle }): VNode {
  const choices = model.choices.value;
  const numberField = (name: "from" | "to", label: string): VNode => (
    <label class="field">
      {label}
      <input
        type="text"
        inputMode="numeric"
        autocomplete="off"
        size={12}
        value={choices[name]}
        onInput={(event) => model.choose({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="fields">
      <label class="field">
        Which
        <select
          value={whichFor(puzzle, choices)}
          onChange={(event) => model.choose({ which: event.currentTarget.value as Choices["which"] })}
        >
          {Object.entries(WHICH).map(([value, label]) => (
            <option key={value} value={value} disabled={value === "unique" && !isPlain(puzzle)}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {choices.which === "range" && numberField("from", "From number")}
      {choices.which === "range" && numberField("to", "To number")}
      <label class="field">
        Format
        <select value={choices.format} onChange={(event) => model.choose({ format: event.currentTarget.value })}>
          {FORMATS.map(({ name }) => (
            <option key={name} translate={false}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={choices.gzip}
          onChange={(event) => model.choose({ gzip: event.currentTarget.checked })}
        />
        Compress with gzip
      </label>
    </div>
  );
}
