// Draws the ways to finish the position in the editor, one after another.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { parseNumber } from "../../features/list/index.js";
import { chessName } from "../../formats/squares.js";
import { type Message, badInput, grouped } from "../../text/index.js";
import { attempt } from "../attempt.js";
import { m } from "../language.js";
import { Button } from "../parts/controls.js";
import { Problem } from "../parts/notice.js";
import type { AnswersModel } from "./answers-model.js";
import type { Position } from "./puzzle-link.js";

/** It is one button until that is pressed, and again after an edit. */
export function SolutionPager({ answers, position }: { answers: AnswersModel; position: Position }): VNode {
  const { completion, count } = answers;
  const isOpen = completion.state.value.phase !== "idle";
  return (
    <>
      <Button
        label={m.ways_show()}
        aria-expanded={isOpen}
        aria-disabled={count.total === 0n}
        onClick={() => (isOpen ? completion.clear() : answers.showCompletion(1n))}
      />
      {isOpen && <Steps answers={answers} n={position.n} />}
    </>
  );
}

function Steps({ answers, n }: { answers: AnswersModel; n: number }): VNode {
  const { total } = answers.count;
  const shown = answers.completion.result;
  const [typed, setTyped] = useState<{ text: string; problem?: Message }>({ text: "1" });
  useLayoutEffect(() => shown && setTyped({ text: grouped(shown.number) }), [shown]);
  const number = shown?.number ?? 0n;
  const goTo = (text: string): void => {
    const target = parseNumber(text);
    if (total !== undefined && target > total) throw badInput("way_past_the_end", { last: grouped(total) });
    answers.showCompletion(target);
  };
  const squares = shown?.board.map((column, row) => chessName([row, column], n)).join(" ");
  return (
    <div class="solution-pager stack" role="group" aria-label={m.ways_show()}>
      <div>
        <Button label={m.previous()} aria-disabled={number <= 1n} onClick={() => answers.showCompletion(number - 1n)} />
        <input
          type="text"
          inputMode="numeric"
          aria-label={m.ways_field()}
          value={typed.text}
          onInput={(event) => setTyped({ text: event.currentTarget.value })}
          onChange={({ currentTarget: { value: text } }) => setTyped({ text, ...attempt(() => goTo(text)) })}
        />
        <Button label={m.next()} aria-disabled={!shown?.hasNext} onClick={() => answers.showCompletion(number + 1n)} />
      </div>
      <p class="small" role="status">
        {squares && m.ways_shown({ number: grouped(number), squares })}
      </p>
      {typed.problem && <Problem reason={typed.problem} />}
    </div>
  );
}
