// The list that chooses a file's format, with a sample of each.

import type { VNode } from "preact";
import type { Format } from "../../formats/format.js";
import { boardPieces, formatFits, rowPieces } from "../../formats/one-board.js";
import { FORMATS } from "../../formats/registry.js";
import { m } from "../language.js";
import { SelectField } from "./controls.js";

const SAMPLE = [1, 3, 0, 2];

/** `n` rules out the formats that would be too wide. */
export function FormatField({
  n,
  format,
  onChoose,
}: {
  n: number;
  format: Format;
  onChoose(name: string): void;
}): VNode {
  const optionText = (it: Format): string => {
    const [firstLine, ...more] = [...rowPieces(it, SAMPLE)].join("").trim().split("\n");
    const sample = more.length > 0 ? `${firstLine}…` : firstLine;
    return m.with_sample({ name: m.format_name({ name: it.name }), sample });
  };
  return (
    <div class="format-field">
      <SelectField
        label={m.format()}
        options={FORMATS.map((it) => [it.name, optionText(it), !formatFits(it, n)])}
        value={format.name}
        onChoose={onChoose}
      />
      <figure>
        <figcaption class="muted small">{m.format_sample()}</figcaption>
        <code>{[...boardPieces(format, SAMPLE)].join("").trim()}</code>
      </figure>
    </div>
  );
}
