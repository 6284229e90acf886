// The Check view: a text or files go in, and the verdict comes out.

import type { VNode } from "preact";
import { useCallback, useLayoutEffect } from "preact/hooks";
import { MAX_SEARCH_SIZE, MAX_SIZE, parseBase, parseSize } from "../../board/index.js";
import type { Hints } from "../../features/check/index.js";
import { fileSize } from "../../text/index.js";
import { without } from "../address.js";
import type { AppModel } from "../app-model.js";
import { m, say } from "../language.js";
import { BoardLayout } from "../parts/board-layout.js";
import { Button, Group } from "../parts/controls.js";
import { OpenFile, useDroppedFiles } from "../parts/files.js";
import { JobStatus } from "../parts/job-status.js";
import { BoardList } from "./board-list.js";
import { CheckModel } from "./check-model.js";
import { FileTable } from "./file-table.js";
import { READING_NAMES, ReadingOptions } from "./reading-options.js";
import { SampleBoard, ShownBoard } from "./shown-board.js";
import { Summary } from "./summary.js";
import "../styles/check.css";

const EXAMPLE = `Enter n: 5
Solution: [1, 3, 5, 2, 4]
Solution: [1, 4, 2, 5, 3]
Solution: [2, 4, 1, 5, 3]
Solution: [2, 5, 3, 1, 4]
Solution: [1, 4, 2, 5, 3]
Found 5 solutions.`;
/** The longest paste that goes into the text box. More would freeze the page, so it becomes a file with no name. */
const MAX_TYPED_LENGTH = 100_000;

export function CheckView({ app }: { app: AppModel }): VNode {
  const model = app.modelOf(CheckModel);
  const { router } = app;
  const { format, base, size, encoding } = router.address.value.values;
  const source = model.source.value;
  const findings = model.findings.result;
  // In a link, size=n stands for the size of the whole page.
  const sizeText = size === "n" ? app.sizeText : size;
  const hints = useCallback(
    (): Hints => ({
      format,
      base: base === undefined ? undefined : parseBase(base),
      size: sizeText === undefined ? undefined : parseSize(sizeText, MAX_SIZE),
      encoding,
    }),
    [format, base, sizeText, encoding],
  );
  useLayoutEffect(() => {
    model.run(hints);
    return () => model.stop();
  }, [source, hints, model.takenRival.value]);
  useLayoutEffect(() => {
    if (findings && findings.n > 0 && findings.n <= MAX_SEARCH_SIZE) app.suggestSize(findings.n);
  }, [findings]);

  const open = (files: File[]): void => model.open(files[0], files.length > 1 ? files : []);
  const clear = (): void => {
    model.open("");
    router.replace(without(READING_NAMES));
  };
  useDroppedFiles(open);
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= MAX_TYPED_LENGTH) return;
    event.preventDefault();
    model.open(new File([text], ""));
  };
  const input = (
    <section class="check-input stack" aria-labelledby="check-heading">
      {typeof source === "string" ? (
        <>
          <h2 id="check-heading">{m.check_heading()}</h2>
          <textarea
            aria-labelledby="check-heading"
            wrap="off"
            spellcheck={false}
            placeholder={m.check_placeholder()}
            value={source}
            onInput={(event) => model.open(event.currentTarget.value)}
            onPaste={onPaste}
          />
        </>
      ) : (
        <h2 id="check-heading">
          <span translate={false}>{source.name}</span>
          {source.name === "" && m.check_pasted()} <span class="muted">({say(fileSize(source.size))})</span>
        </h2>
      )}
      <JobStatus slot={model.findings} label={m.check_run()} />
      <div class="disclosures actions">
        <OpenFile label={m.check_open()} onFiles={open} multiple />
        <Button
          class={source === "" ? "primary" : undefined}
          label={source === "" ? m.check_example() : m.clear()}
          onClick={source === "" ? () => model.open(EXAMPLE) : clear}
        />
        <ReadingOptions app={app} model={model} sizeText={sizeText} />
      </div>
    </section>
  );
  return (
    <>
      {model.files.value.length > 0 && <FileTable runtime={app.runtime} model={model} hints={hints} />}
      <BoardLayout
        class={findings ? "check" : "check is-blank"}
        lead={input}
        board={
          source === "" ? <SampleBoard /> : <ShownBoard model={model} findings={findings} n={app.size.value.value} />
        }
      >
        {source === "" && <Samples />}
        <div role="status">{findings && <Summary model={model} findings={findings} />}</div>
      </BoardLayout>
      {findings && findings.boards.length > 1 && <BoardList model={model} findings={findings} />}
    </>
  );
}

const SAMPLES = [
  ["columns", "1 3 0 2"],
  ["grid", ". Q . .\n. . . Q\nQ . . .\n. . Q ."],
  ["algebraic", "b4 d3 a2 c1"],
  ["total", "n = 8: 92"],
] as const;

/** Tells a newcomer what can be pasted, and what comes of it. */
function Samples(): VNode {
  return (
    <Group heading={m.check_samples()}>
      <div class="samples">
        {SAMPLES.map(([kind, text]) => (
          <figure key={kind}>
            <figcaption class="muted small">{m.check_sample({ kind })}</figcaption>
            <code>{text}</code>
          </figure>
        ))}
      </div>
      <p class="muted small">{m.check_samples_note()}</p>
    </Group>
  );
}
