// The header of every view: the size field, the links to the views, the work in progress and the language.

import type { VNode } from "preact";
import { parseSize } from "../board/index.js";
import { QUEEN_PATH } from "../formats/picture.js";
import type { Progress } from "../runtime/index.js";
import { DEFAULT_SIZE, VIEWS, formatAddress, shownSize } from "./address.js";
import type { AppModel } from "./app-model.js";
import { attempt } from "./attempt.js";
import type { CountModel } from "./count/count-model.js";
import { mayMoveOn, mayStop } from "./job-slot.js";
import { LANGUAGES, chooseLanguage, language, m } from "./language.js";
import { Button } from "./parts/controls.js";
import { percentOf, withTimeLeft } from "./parts/job-status.js";

export function Masthead({ app }: { app: AppModel }): VNode {
  const { view, values } = app.router.address.value;
  const other = language.value === "en" ? "zh-Hans" : "en";
  return (
    <header class="masthead">
      <h1>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path d={QUEEN_PATH} />
        </svg>
        <span class="if-wide">Queens</span>
      </h1>
      <SizeField app={app} />
      <nav aria-label={m.views()}>
        {VIEWS.map((name) => (
          <a key={name} href={formatAddress({ view: name, values })} aria-current={name === view && "page"}>
            {m.view_name({ view: name })}
          </a>
        ))}
      </nav>
      <Activity app={app} />
      <Button class="quiet language" label={LANGUAGES[other]} lang={other} onClick={() => void chooseLanguage(other)} />
    </header>
  );
}

/** The work that goes on behind the view. */
function Activity({ app: { counts, download, router } }: { app: AppModel }): VNode {
  const { view, values } = router.address.value;
  const writing = download.state.value;
  return (
    <div class="activity">
      {counts.map(
        ([home, model]) =>
          home !== view && <CountMeter key={home} model={model} link={formatAddress({ view: home, values })} />,
      )}
      {download.isRunning && "progress" in writing && (
        <span>
          <Meter label={m.downloading()} progress={writing.progress} />
          <Button
            class="quiet"
            label="×"
            aria-label={m.download_cancel()}
            onClick={() => mayStop(download.seconds) && download.cancel()}
          />
        </span>
      )}
    </div>
  );
}

function CountMeter({ model, link }: { model: CountModel; link: string }): VNode | null {
  const state = model.state.value;
  return state.phase === "counting" && state.isLong ? (
    <a href={link}>
      <Meter label={m.counting_size({ n: model.n! })} progress={state.progress} />
    </a>
  ) : null;
}

function Meter({ label, progress }: { label: string; progress?: Progress }): VNode {
  const { done = 0, note } = withTimeLeft(progress);
  return (
    <span class="meter" title={note}>
      <span class="if-wide">{label} </span>
      {percentOf(done)}%<progress aria-hidden="true" value={done} />
    </span>
  );
}

const STEP_KEYS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

function SizeField({ app }: { app: AppModel }): VNode {
  const text = shownSize(app.router.address.value);
  const { value: n, problem } = attempt(() => parseSize(text, app.maxSize));
  const step = (by: number): void => {
    const next = n === undefined ? Number(DEFAULT_SIZE) : n + by;
    if (next >= 1 && next <= app.maxSize && mayMoveOn()) app.setSize(String(next));
  };
  const type = (field: HTMLInputElement): void => {
    if (mayMoveOn()) app.setSize(field.value);
    else field.value = text;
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
        {m.size_short()} <i class="if-wide">n</i>
      </label>
      <Button label="−" aria-label={m.smaller_board()} aria-disabled={n === 1} onClick={() => step(-1)} />
      {/* A text field, as a number field hides bad input, and the error could not quote it. */}
      <input
        id="size"
        type="text"
        inputMode="numeric"
        style={{ "--digits": text.length }}
        autocomplete="off"
        value={text}
        aria-invalid={problem !== undefined}
        aria-label={m.board_size()}
        aria-describedby={app.size.value.problem && "size-problem"}
        onInput={(event) => type(event.currentTarget)}
        onKeyDown={onKeyDown}
      />
      <Button label="+" aria-label={m.larger_board()} aria-disabled={n === app.maxSize} onClick={() => step(1)} />
    </div>
  );
}
