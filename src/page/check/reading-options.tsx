// The panel that tells Check how to read a text, where the text does not show that itself.

import type { VNode } from "preact";
import { NOTATIONS } from "../../features/check/index.js";
import { message } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { m, say } from "../language.js";
import { type Option, SelectField } from "../parts/controls.js";
import { Disclosure } from "../parts/disclosure.js";
import type { CheckModel } from "./check-model.js";

/** The values of the address that the panel sets. */
export const READING_NAMES = ["format", "base", "size", "encoding"] as const;

const ENCODINGS = [
  "utf-16le",
  "gbk",
  "big5",
  "shift_jis",
  "euc-kr",
  "windows-1250",
  "windows-1251",
  "windows-1252",
  "ibm866",
];

const SAMPLES: Record<string, string | undefined> = {
  algebraic: "b4 d3 a2 c1",
  columns: "1 3 0 2",
  csv: "1,3,0,2",
  digits: "2413",
  dimacs: "v -1 2 -3 …",
  fen: "1Q2/3Q/Q3/2Q1",
  grid: ". Q . . …",
  pairs: "(0, 1) (1, 3) …",
};
/** The sentences that ask for a size or an encoding. */
const ASKING = /^(unclear_(no_size|model|odd_size|zero)|check_not_(encoded|text))$/;

/** It opens by itself when a link has set an option, or a sentence asks for one. */
export function ReadingOptions({
  app: { router },
  model,
  sizeText,
}: {
  app: AppModel;
  model: CheckModel;
  sizeText?: string;
}): VNode {
  const { values } = router.address.value;
  const state = model.findings.state.value;
  const said =
    state.phase === "failed"
      ? [state.problem.key]
      : (model.findings.result?.unclear.lines.map(({ doubt }) => `unclear_${doubt}`) ?? []);
  const isNeeded = READING_NAMES.some((name) => values[name] !== undefined) || said.some((key) => ASKING.test(key));
  const choose = (name: string, value: string): void => {
    model.takenRival.value = undefined;
    router.set({ [name]: value || undefined });
  };
  const formats = NOTATIONS.map((notation) => {
    const [name, sample] = [say(message(`notation_${notation}`)), SAMPLES[notation]];
    return [notation, sample ? m.with_sample({ name, sample }) : name] as const;
  });
  const encodings = [...new Set([...ENCODINGS, values.encoding ?? ENCODINGS[0]])].map(
    (label) => [label, label.toUpperCase()] as const,
  );
  const choice = (
    name: string,
    label: string,
    options: readonly Option<string>[],
    usual: string = m.check_automatic(),
  ): VNode => (
    <SelectField
      label={label}
      options={[["", usual], ...options]}
      value={values[name] ?? ""}
      onChoose={(value) => choose(name, value)}
    />
  );
  return (
    <Disclosure label={m.check_settings()} isNeeded={isNeeded}>
      <div class="reading-options">
        <label class="field">
          {m.check_size()}
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            placeholder={m.check_automatic()}
            value={sizeText ?? ""}
            onInput={(event) => router.replace({ size: event.currentTarget.value.trim() || undefined })}
          />
        </label>
        {choice("base", m.check_base(), [["0"], ["1"]])}
        {choice("format", m.format(), [...formats, ["totals", m.check_only_totals()]])}
        {choice("encoding", m.check_encoding(), encodings, "UTF-8")}
      </div>
    </Disclosure>
  );
}
