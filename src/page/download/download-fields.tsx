import type { VNode } from "preact";
import { type Puzzle, isPlain } from "../../board/index.js";
import { FORMATS } from "../../formats/registry.js";
import { m } from "../language.js";
import { SelectField, Switch, TextField } from "../parts/controls.js";
import type { DownloadModel } from "./download-model.js";
import { whichFor } from "./request.js";

const WHICH = ["all", "range", "unique"] as const;

export function DownloadFields({ model, puzzle }: { model: DownloadModel; puzzle: Puzzle }): VNode {
  const choices = model.choices.value;
  const numberField = (name: "from" | "to", label: string): VNode => (
    <TextField label={label} size={12} value={choices[name]} onText={(text) => model.choose({ [name]: text })} />
  );
  return (
    <div class="fields download">
      <SelectField
        label={m.download_which()}
        options={WHICH.map((which) => [which, m.download_scope({ which }), which === "unique" && !isPlain(puzzle)])}
        value={whichFor(puzzle, choices)}
        onChoose={(which) => model.choose({ which })}
      />
      {choices.which === "range" && numberField("from", m.download_from())}
      {choices.which === "range" && numberField("to", m.download_to())}
      <SelectField
        label={m.format()}
        options={FORMATS.map(({ name }) => [name])}
        value={choices.format}
        onChoose={(format) => model.choose({ format })}
      />
      <Switch label={m.download_gzip()} isOn={choices.gzip} onSwitch={(gzip) => model.choose({ gzip })} />
    </div>
  );
}
