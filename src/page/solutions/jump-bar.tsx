// The field and the buttons that go to another solution.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { parseTarget } from "../../features/list/index.js";
import type { Message } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { mayMoveOn } from "../job-slot.js";
import { m } from "../language.js";
import { Button, Group } from "../parts/controls.js";
import { JobStatus } from "../parts/job-status.js";
import { Notice, Problem } from "../parts/notice.js";
import { NumberingModel } from "./numbering-model.js";
import { targetTextIn, threadsOf } from "./requests.js";

/** Goes to a solution by its number, or by its board. */
export function JumpBar({ app, n }: { app: AppModel; n: number }): VNode {
  const numbering = useMemo(() => new NumberingModel(app.runtime), [app]);
  const [text, setText] = useState("");
  const [inputProblem, setInputProblem] = useState<Message>();
  const pending = app.pendingTarget.value;
  const address = app.router.address.value;
  useEffect(() => {
    setInputProblem(undefined);
    return () => numbering.slot.clear();
  }, [n, address.values.at]);

  const go = (typed: string): void => {
    if (!mayMoveOn()) return;
    numbering.slot.clear();
    const target = targetTextIn(typed, n);
    if (target !== undefined) return setInputProblem(attempt(() => app.goTo(parseTarget(target))).problem);
    numbering.findTyped(typed, threadsOf(address.values), (solution) => app.showSolution(solution));
  };
  const type = (typed: string): void => {
    setText(typed);
    setInputProblem(undefined);
    numbering.slot.forgetFailure();
  };
  // A field of one line would run the rows of a pasted grid together.
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!pasted.trim().includes("\n")) return;
    event.preventDefault();
    type(pasted);
    go(pasted);
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    go(text);
  };
  return (
    <Group heading={m.jump_heading()}>
      <div class="jump-bar">
        <form onSubmit={onSubmit}>
          <input
            type="text"
            autocomplete="off"
            autocapitalize="off"
            aria-label={m.jump_label()}
            placeholder={m.jump_placeholder()}
            value={text.replace(/\r?\n/g, " ")}
            onInput={(event) => type(event.currentTarget.value)}
            onPaste={onPaste}
          />
          <button type="submit">{m.jump_go()}</button>
        </form>
        <div>
          <Button class="quiet" label={m.jump_first()} onClick={() => go("1")} />
          <Button class="quiet" label={m.jump_last()} onClick={() => go("last")} />
          <Button class="quiet" label={m.jump_random()} onClick={() => go("random")} />
        </div>
      </div>
      {inputProblem && <Problem reason={inputProblem} />}
      {pending && <Notice class="muted" text={pending === "last" ? m.jump_pending_last() : m.jump_pending_random()} />}
      <JobStatus slot={numbering.slot} label={m.find_number()} />
    </Group>
  );
}
