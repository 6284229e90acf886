import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { parseTarget } from "../../features/list/index.js";
import { parseColumns } from "../../formats/columns.js";
import type { Message } from "../../text/message.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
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
  const [typo, setTypo] = useState<Message>();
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
            aria-label={m.jump_label()}
            placeholder={m.jump_placeholder()}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit">{m.jump_go()}</button>
        </form>
        <button type="button" onClick={() => go("1")}>
          {m.jump_first()}
        </button>
        <button type="button" onClick={() => go("last")}>
          {m.jump_last()}
        </button>
        <button type="button" onClick={() => go("random")}>
          {m.jump_random()}
        </button>
        <button type="button" aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
          {m.download_open()}
        </button>
      </div>
      {typo && <Problem reason={typo} />}
      {app.pendingTarget.value && (
        <p class="muted" role="status">
          {app.pendingTarget.value === "last" ? m.jump_pending_last() : m.jump_pending_random()}
        </p>
      )}
      <JobStatus slot={numbering.slot} label={m.find_number()} />
    </>
  );
}
