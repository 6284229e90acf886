// Several files at a glance: a mark, the faults and the likely cause for each.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type FileReport,
  type Hints,
  STATUS_OF,
  causeName,
  checkReport,
  gistOf,
  outcomeOf,
  sheetOf,
} from "../../features/check/index.js";
import type { Runtime } from "../../runtime/index.js";
import { type Message, joined, messageOf, reasonOf } from "../../text/index.js";
import { JobSlot } from "../job-slot.js";
import { m, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { FiguresTable } from "../parts/figures.js";
import { JobStatus } from "../parts/job-status.js";
import { saveText } from "../parts/files.js";
import { checkFile } from "./check-file.js";
import type { CheckModel } from "./check-model.js";
import { VerdictMark } from "./summary.js";

interface Row {
  readonly report: FileReport;
  readonly gist: Message;
  readonly causes?: Message;
}

/** `hints` must be another function whenever they change. */
export function FileTable({ runtime, model, hints }: { runtime: Runtime; model: CheckModel; hints(): Hints }): VNode {
  const files = model.files.value;
  const slot = useMemo(() => new JobSlot<void>(), []);
  const [rows, setRows] = useState<readonly Row[]>([]);
  useLayoutEffect(() => {
    slot.start(async ({ signal }) => {
      setRows([]);
      for (const file of files) {
        const row = await rowOf(runtime, file, hints(), signal);
        signal.throwIfAborted();
        setRows((earlier) => [...earlier, row]);
      }
    });
    return () => slot.clear();
  }, [files, hints]);
  const save = (): void => saveText("queens-check.csv", sheetOf(rows.map(({ report }) => report)), "text/csv");
  const show = (file: File): void => {
    model.open(file, files);
    document.querySelector(".layout.check")?.scrollIntoView();
  };
  const cells = rows.slice(0, files.length).map(({ report, gist, causes }, index) => [
    <Button
      class="quiet"
      label={report.file}
      translate={false}
      aria-current={files[index] === model.source.value}
      onClick={() => show(files[index])}
    />,
    <VerdictMark verdict={report.verdict} />,
    say(gist),
    causes && (
      <>
        <span class="on-phone">{m.files_cause_label()} </span>
        {say(causes)}
      </>
    ),
  ]);
  return (
    <section class="file-table card stack" aria-labelledby="files-heading">
      <div class="pager-bar">
        <h2 id="files-heading">
          {m.files_passed({
            count: rows.filter(({ report }) => report.verdict === "right").length,
            files: files.length,
          })}
        </h2>
        <Button class="quiet" label={m.files_save()} aria-disabled={rows.length < files.length} onClick={save} />
      </div>
      <JobStatus slot={slot} label={m.check_run()} />
      <FiguresTable headings={[m.files_file(), m.verdict(), m.files_found(), m.files_cause()]} rows={cells} />
    </section>
  );
}

async function rowOf(runtime: Runtime, file: File, hints: Hints, signal: AbortSignal): Promise<Row> {
  try {
    const findings = await checkFile(runtime, file, hints, { signal });
    const outcome = outcomeOf(findings);
    const causes = outcome.causes.map(({ cause }) => causeName(cause));
    return {
      report: {
        file: file.name,
        status: STATUS_OF[outcome.verdict],
        ...checkReport({ ...findings, boards: [] }, outcome),
      },
      gist: gistOf(findings, outcome),
      causes: causes.length > 0 ? joined("phrases", causes) : undefined,
    };
  } catch (error) {
    const report = { file: file.name, status: STATUS_OF.unclear, verdict: "unclear", error: messageOf(error) } as const;
    return { report, gist: reasonOf(error) };
  }
}
