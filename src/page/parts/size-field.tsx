import type { VNode } from "preact";
import { DEFAULT_SIZE } from "../address.js";
import type { AppModel } from "../app-model.js";
import { m } from "../language.js";
import { Button } from "./controls.js";

const STEP_KEYS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

export function SizeField({ app }: { app: AppModel }): VNode {
  const { value: n, problem } = app.size.value;
  const step = (by: number): void => {
    const next = n === undefined ? Number(DEFAULT_SIZE) : n + by;
    if (next >= 1 && next <= app.maxSize) app.setSize(String(next));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = STEP_KEYS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  };

  return (
    <div class="stepper">
      <label for="size" aria-hidden="true">
        n
      </label>
      <Button label="−" aria-label={m.smaller_board()} aria-disabled={n === 1} onClick={() => step(-1)} />
      {/* A text field, as a number field hides bad input, and the error could not quote it. */}
      <input
        id="size"
        type="text"
        inputMode="numeric"
        style={{ "--digits": app.sizeText.length }}
        autocomplete="off"
        value={app.sizeText}
        aria-invalid={problem !== undefined}
        aria-label={m.board_size()}
        aria-describedby={problem && "size-problem"}
        onInput={(event) => app.setSize(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Button label="+" aria-label={m.larger_board()} aria-disabled={n === app.maxSize} onClick={() => step(1)} />
    </div>
  );
}
