import type { VNode } from "preact";
import { counted, grouped } from "../../text/index.js";
import { DEFAULT_SIZE } from "../address.js";
import type { AppModel } from "../app-model.js";
import { m, say } from "../language.js";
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
    <section class="size" aria-label={m.the_problem()}>
      <div class="size-control">
        <label for="size">{m.board_size()}</label>
        <div class="stepper">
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
            aria-describedby="size-note"
            onInput={(event) => app.setSize(event.currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <Button label="+" aria-label={m.larger_board()} aria-disabled={n === app.maxSize} onClick={() => step(1)} />
        </div>
      </div>
      {problem === undefined ? (
        <p key="task" id="size-note" class="lead">
          {m.task({ queens: say(counted(n, "queen")), n: grouped(n) })}
        </p>
      ) : (
        <p key="problem" id="size-note" class="lead problem" role="alert">
          {say(problem)}
        </p>
      )}
    </section>
  );
}
