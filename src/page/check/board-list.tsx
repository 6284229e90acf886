// The list of a text's boards, each with its verdict.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BoardVerdict, type Findings, unlistedSentence } from "../../features/check/index.js";
import { grouped } from "../../text/index.js";
import { m, say } from "../language.js";
import { Button, Segments } from "../parts/controls.js";
import { JobStatus } from "../parts/job-status.js";
import { Gradually } from "../parts/on-demand.js";
import type { CheckModel } from "./check-model.js";
import { SmallDrawing, VerdictText } from "./shown-board.js";

const PAGE_LENGTH = 12;

export function BoardList({ model, findings }: { model: CheckModel; findings: Findings }): VNode {
  const { invalid, duplicates } = findings;
  const boards = model.numbered.result ?? findings.boards;
  const hasFaults = invalid + duplicates > 0;
  const [filter, setFilter] = useState<"all" | "faults">(hasFaults && boards.length > PAGE_LENGTH ? "faults" : "all");
  const onlyFaults = filter === "faults";
  const [start, setStart] = useState(0);
  const shown = useMemo(
    () => (onlyFaults ? boards.filter(({ status }) => status !== "valid") : boards),
    [boards, onlyFaults],
  );
  const end = Math.min(shown.length, start + PAGE_LENGTH);
  const showLarge = (verdict: BoardVerdict): void => {
    model.chosen.value = boards.indexOf(verdict);
    document.querySelector(".shown-board")!.scrollIntoView({ block: "nearest" });
  };
  const cards = useMemo(
    () =>
      shown
        .slice(start, end)
        .map((verdict, index) => <Verdict key={index} verdict={verdict} onChoose={() => showLarge(verdict)} />),
    [shown, start],
  );
  const filters = { all: m.boards_all(), faults: m.boards_faults() };
  const choose = (chosen: keyof typeof filters): void => {
    setFilter(chosen);
    setStart(0);
  };
  return (
    <section class="board-list stack" aria-label={m.boards()}>
      <div class="pager-bar">
        <h2 aria-live="polite">
          {(onlyFaults ? m.faults_range : m.boards_range)({ first: grouped(start + 1), last: grouped(end) })}{" "}
          <span class="muted">{m.of_total({ total: grouped(shown.length) })}</span>
        </h2>
        {hasFaults && <Segments label={m.boards_filter()} options={filters} value={filter} onChoose={choose} />}
        {shown.length > PAGE_LENGTH && (
          <div class="steps">
            <Button label={m.previous()} aria-disabled={start === 0} onClick={() => setStart(start - PAGE_LENGTH)} />
            <Button label={m.next()} aria-disabled={end === shown.length} onClick={() => setStart(end)} />
          </div>
        )}
      </div>
      <JobStatus slot={model.numbered} label={m.find_numbers()} />
      <ul class="verdicts">
        <Gradually items={cards} />
      </ul>
      <p class="muted">{say(unlistedSentence(findings) ?? "")}</p>
    </section>
  );
}

function Verdict({ verdict, onChoose }: { verdict: BoardVerdict; onChoose(): void }): VNode {
  return (
    <li>
      <button type="button" class={`card stack small is-${verdict.status}`} onClick={onChoose}>
        <SmallDrawing verdict={verdict} />
        <span>
          <VerdictText verdict={verdict} />
        </span>
      </button>
    </li>
  );
}
