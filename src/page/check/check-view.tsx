import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MAX_SEARCH_SIZE, MAX_SIZE, parseSize } from "../../board/index.js";
import { NOTATIONS, parseBase } from "../../features/check/index.js";
import { fileSize } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { m, say } from "../language.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Button, type Option, SelectField } from "../parts/controls.js";
import { Disclosure } from "../parts/disclosure.js";
import { JobStatus } from "../parts/job-status.js";
import { OpenFile, useDroppedFiles } from "../parts/open-file.js";
import { BoardList } from "./board-list.js";
import { CheckModel } from "./check-model.js";
import { ShownBoard } from "./shown-board.js";
import { Summary } from "./summary.js";
import "../styles/check.css";

const EXAMPLE = `Enter n: 5
Solution 1: [1, 3, 5, 2, 4]
Solution 2: [1, 4, 2, 5, 3]
Solution 3: [2, 4, 1, 5, 3]
Solution 4: [2, 5, 3, 1, 4]
Solution 5: [1, 4, 2, 5, 3]
Found 5 solutions.`;
/** The longest paste that goes into the text box. More would freeze the page, so it becomes a file with no name. */
const MAX_TYPED_LENGTH = 100_000;

export function CheckView({ app }: { app: AppModel }): VNode {
  const model = app.modelOf(CheckModel);
  const { router } = app;
  const { format, base, size } = router.address.value.values;
  const source = model.source.value;
  const findings = model.findings.result;
  const sizeText = size === undefined ? undefined : app.sizeText;
  useLayoutEffect(() => {
    model.run(() => ({
      format,
      base: base === undefined ? undefined : parseBase(base),
      size: sizeText === undefined ? undefined : parseSize(sizeText, MAX_SIZE),
    }));
    return () => model.stop();
  }, [source, format, base, sizeText]);
  useLayoutEffect(() => {
    if (findings && findings.n <= MAX_SEARCH_SIZE) app.suggestSize(findings.n);
  }, [findings]);

  const open = ([file]: File[]): void => void (model.source.value = file);
  useDroppedFiles(open);
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= MAX_TYPED_LENGTH) return;
    event.preventDefault();
    model.source.value = new File([text], "");
  };
  const formats = NOTATIONS.map(({ name, description }) => [name, say(description)] as const);
  const choice = (name: string, label: string, options: readonly Option<string>[]): VNode => (
    <SelectField
      label={label}
      options={[["", m.check_automatic()], ...options]}
      value={router.address.value.values[name] ?? ""}
      onChoose={(value) => router.set({ [name]: value || undefined })}
    />
  );
  return (
    <>
      <BoardLayout class="check" board={<ShownBoard model={model} findings={findings} n={app.size.value.value} />}>
        <section class="check-input stack" aria-labelledby="check-heading">
          <h2 id="check-heading" class="if-wide">
            {m.check_heading()}
          </h2>
          <textarea
            aria-labelledby="check-heading"
            wrap="off"
            spellcheck={false}
            placeholder={typeof source === "string" ? m.check_placeholder() : ""}
            value={typeof source === "string" ? source : ""}
            onInput={(event) => (model.source.value = event.currentTarget.value)}
            onPaste={onPaste}
          />
          {typeof source !== "string" && (
            <p>
              {source.name || m.check_pasted()} <span class="muted">({say(fileSize(source.size))})</span>
            </p>
          )}
          <div class="disclosures">
            <OpenFile label={m.check_open()} onFiles={open} />
            <Button
              label={source === "" ? m.check_example() : m.clear()}
              onClick={() => (model.source.value = source === "" ? EXAMPLE : "")}
            />
            <Disclosure label={m.check_settings()}>
              <div class="fields">
                {choice("format", m.format(), formats)}
                {choice("base", m.check_base(), [["0"], ["1"]])}
                {choice("size", m.size(), [["n", m.check_size_above()]])}
              </div>
            </Disclosure>{" "}
          </div>
          <JobStatus slot={model.findings} label={m.check_run()} />
        </section>
        <div role="status">{findings && <Summary model={model} findings={findings} router={router} />}</div>
      </BoardLayout>
      {findings && findings.boards.length > 0 && <BoardList model={model} findings={findings} />}
    </>
  );
}
