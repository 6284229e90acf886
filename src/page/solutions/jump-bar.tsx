import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { parseTarget } from "../../features/list/index.js";
import { parseColumns } from "../../formats/columns.js";
import type { AppModel } from "../app-model.js";
import { JobStatus } from "../parts/job-status.js";
import { Problem } from "../parts/problem.js";
import { read } from "../reading.js";
import { NumberingModel } from "./numbering-model.js";
import { threadsOf } from "./requests.js";

/** Two numbers or more, which are not one number in groups of three. */
const COLUMNS = /^\W*\d{1,2}([\s,;]+\d{1,2})+\W*$/;

/** Goes to a solution by its number, or by its board. */
export function JumpBar({ app, n }: { app: AppModel; n: number }): VNode {
  const numbering = useMemo(() => new NumberingModel(app.runtime), [app]);
  const [text, setText] = useState("");
  const [typo, setTypo] = useState<string>();
  const address = app.router.address.value;
  useEffect(() => {
    setTypo(undefined);
    return () => numbering.slot.clear();
  }, [n, address.values.at]);

  const go = (typed: string): void => {
    numbering.slot.clear();
    const attempt = read(() => {
      if (!COLUMNS.test(typed.normalize("NFKC"))) return app.goTo(parseTarget(typed));
      const board = parseColumns(typed);
      const request = { boards: [board], threads: threadsOf(address.values) };
      numbering.start(request, ([number]) => app.showSolution({ board, number }));
    });
    setTypo(attempt.problem);
  };
  const { isOpen } = app.download;
  return (
    <>
      <div class="jump-bar">
        <form onSubmit={(event) => (event.preventDefault(), go(text))}>
          <input
            type="text"
            autocomplete="off"
            aria-label="Go to a solution's number, or a board's columns"
            placeholder="A number, or a board: 1 3 0 2"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit">Go</button>
        </form>
        <button type="button" onClick={() => go("1")}>
          First
        </button>
        <button type="button" onClick={() => go("last")}>
          Last
        </button>
        <button type="button" onClick={() => go("random")}>
          Random
        </button>
        <button type="button" aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
          Download…
        </button>
      </div>
      {typo && <Problem sentence={typo} />}
      {app.pendingTarget.value && (
        <p class="muted" role="status">
          Going to {app.pendingTarget.value === "last" ? "the last" : "a random"} solution when the count is done.
        </p>
      )}
      <JobStatus slot={numbering.slot} label="Find its number" />
    </>
  );
}
