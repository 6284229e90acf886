import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Clash, clashesAmong } from "../../board/index.js";
import { type BoardVerdict, type Findings, boardSentence, unlistedSentence } from "../../features/check/index.js";
import { grouped } from "../../text/index.js";
import { m, say } from "../language.js";
import { Button, Segments } from "../parts/controls.js";
import { Gradually } from "../parts/gradually.js";
import { JobStatus } from "../parts/job-status.js";
import { MarkedBoard } from "../parts/marked-board.js";
import type { CheckModel } from "./check-model.js";

const PAGE_LENGTH = 12;

export function BoardList({ model, findings }: { model: CheckModel; findings: Findings }): VNode {
  const { n, invalid, duplicates } = findings;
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
  const cards = useMemo(
    () => shown.slice(start, end).map((verdict, index) => <Verdict key={index} n={n} verdict={verdict} />),
    [shown, start],
  );
  const filters = { all: m.boards_all(), faults: m.boards_faults() };
  const choose = (chosen: keyof typeof filters): void => {
    setFilter(chosen);
    setStart(0);
  };
  return (
    <section class="solutions stack" aria-label={m.boards()}>
      <div class="pager-bar">
        <h2 aria-live="polite">
          {(onlyFaults ? m.faults_range : m.boards_range)({ first: grouped(start + 1), last: grouped(end) })}{" "}
          <span class="muted">{m.of_total({ total: grouped(shown.length) })}</span>
        </h2>
        {hasFaults && <Segments label={m.boards_filter()} options={filters} value={filter} onChoose={choose} />}
        <div class="steps">
          <Button label={m.previous()} aria-disabled={start === 0} onClick={() => setStart(start - PAGE_LENGTH)} />
          <Button label={m.next()} aria-disabled={end === shown.length} onClick={() => setStart(end)} />
        </div>
      </div>
      <JobStatus slot={model.numbered} label={m.find_numbers()} />
      <ul class="verdicts">
        <Gradually items={cards} />
      </ul>
      <p class="muted">{say(unlistedSentence(findings) ?? "")}</p>
    </section>
  );
}

function Verdict({ n, verdict }: { n: number; verdict: BoardVerdict }): VNode {
  const { line, status, clash } = verdict;
  const queens = verdict.queens?.map((square) => [Math.floor(square / n), square % n] as const);
  return (
    <li class={`card stack is-${status}`}>
      {queens ? (
        <MarkedBoard n={n} queens={queens} clashes={clashesAmong(queens, n)} />
      ) : (
        clash && <FarClash n={n} clash={clash} />
      )}
      <p class="small">
        <b>{m.check_line({ line: grouped(line) })}</b> {say(boardSentence(verdict))}
      </p>
    </li>
  );
}

/** On a board too large for its squares, the two queens alone. */
function FarClash({ n, clash }: { n: number; clash: Clash }): VNode {
  const points = clash.queens.map(([row, column]) => [column, row].map((line) => 0.3 + (7.4 * (line + 0.5)) / n));
  return (
    <svg class="board" viewBox="0 0 8 8" aria-hidden="true">
      <path class="clash-lines" d={`M${points.join("L")}`} />
      {points.map(([x, y], index) => (
        <circle key={index} class="clashing" cx={x} cy={y} r={0.2} />
      ))}
    </svg>
  );
}
