import type { VNode } from "preact";
import { type Puzzle, isPlain } from "../../board/puzzle.js";
import { FORMATS } from "../../formats/registry.js";
import { m } from "../language.js";
import type { DownloadModel } from "./download-model.js";
import { type Choices, whichFor } from "./request.js";

const WHICH = ["all", "range", "unique"] as const;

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
        {m.download_which()}
        <select
          value={whichFor(puzzle, choices)}
          onChange={(event) => model.choose({ which: event.currentTarget.value as Choices["which"] })}
        >
          {WHICH.map((value) => (
            <option key={value} value={value} disabled={value === "unique" && !isPlain(puzzle)}>
              {m.download_scope({ which: value })}
            </option>
          ))}
        </select>
      </label>
      {choices.which === "range" && numberField("from", m.download_from())}
      {choices.which === "range" && numberField("to", m.download_to())}
      <label class="field">
        {m.format()}
        <select value={choices.format} onChange={(event) => model.choose({ format: event.currentTarget.value })}>
          {FORMATS.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={choices.gzip}
          onChange={(event) => model.choose({ gzip: event.currentTarget.checked })}
        />
        {m.download_gzip()}
      </label>
    </div>
  );
}
