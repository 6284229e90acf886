// Says how many of the diagonals in a puzzle's file are blocked, and lets the user set that number.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { grouped } from "../../text/index.js";
import { attempt } from "../attempt.js";
import { m, paragraph } from "../language.js";
import { TextField } from "../parts/controls.js";
import { Problem } from "../parts/notice.js";
import { type Position, parseApplied } from "./puzzle-link.js";

interface DiagonalsFieldProps {
  readonly position: Position;
  onApply(count: number): void;
}

export function DiagonalsField({ position, onApply }: DiagonalsFieldProps): VNode | null {
  const applied = position.diagonals?.length ?? 0;
  const listed = applied + (position.unusedDiagonals?.length ?? 0);
  const [text, setText] = useState(String(applied));
  useLayoutEffect(() => setText(String(applied)), [applied, listed]);
  if (listed === 0) return null;
  const countIn = (typed: string) => attempt(() => parseApplied(typed, listed));
  const type = (typed: string): void => {
    setText(typed);
    const { value } = countIn(typed);
    if (value !== undefined) onApply(value);
  };
  const { problem } = countIn(text);
  return (
    <div class="diagonals">
      <div class="offer">
        <TextField label={m.diagonals_field()} size={5} value={text} onText={type} />
        <p class="small" role="status">
          {applied === listed
            ? paragraph(m.diagonals_all({ listed: grouped(listed) }), m.diagonals_note())
            : m.diagonals_some({ applied: grouped(applied), listed: grouped(listed) })}
        </p>
      </div>
      {problem && text !== "" && <Problem reason={problem} />}
    </div>
  );
}
