// The buttons and sliders that play, step and scrub a search.

import type { VNode } from "preact";
import { NORMAL_SPEED, type Player, SPEEDS, type Search, type Speed, speedBeside } from "../../features/trace/index.js";
import { grouped } from "../../text/index.js";
import { m, say } from "../language.js";
import { useKeys } from "../parts/use-keys.js";
import type { Router } from "../router.js";
import { Counters } from "./explanations.js";
import { Transport } from "./transport.js";
import type { WatchModel } from "./watch-model.js";

/** The share of the steps seen that one press of [ or ] passes. */
const SKIP_SHARE = 0.1;

export function SearchTransport({ model }: { model: WatchModel }): VNode {
  const { step, isMoving } = model.state.value;
  const isLast = (model.search as Search).isLast(step);
  const act = (action: (player: Player) => void) => (): void => model.act(action);
  return (
    <Transport
      controls={[
        { label: isMoving ? m.pause() : m.play(), key: " ", run: act((player) => player.toggle()) },
        {
          label: m.back(),
          key: "ArrowLeft",
          isDisabled: step.event === "start",
          run: act((player) => player.stepBack()),
        },
        { label: m.step(), key: "ArrowRight", isDisabled: isLast, run: act((player) => player.stepOn()) },
        {
          label: model.search.kind === "tree" ? m.next_solution() : m.to_the_end(),
          key: "n",
          isDisabled: isLast,
          run: act((player) => player.nextSolution()),
        },
        { label: m.reset(), key: "r", run: act((player) => player.reset()) },
      ]}
    />
  );
}

/** The sliders for the step and the speed, and the counters. */
export function SearchGauges({ model, router, speed }: { model: WatchModel; router: Router; speed: Speed }): VNode {
  const { step, stepsSeen, position, isFinished } = model.state.value;
  const seek = (index: number): void => model.act((player) => player.seek(Math.max(0, Math.min(stepsSeen, index))));
  const setSpeed = (next: Speed): void => router.replace({ speed: next === NORMAL_SPEED ? undefined : next.name });
  const faster = (): void => setSpeed(speedBeside(speed, 1));
  useKeys({
    "+": faster,
    "=": faster,
    "-": () => setSpeed(speedBeside(speed, -1)),
    "[": () => seek(position - Math.ceil(SKIP_SHARE * stepsSeen)),
    "]": () => seek(position + Math.ceil(SKIP_SHARE * stepsSeen)),
  });
  return (
    <div class="gauges">
      <label class={isFinished ? "slider" : "slider is-unfinished"}>
        <span>{positionText(position, stepsSeen, isFinished)}</span>
        <input
          type="range"
          aria-label={m.step()}
          aria-keyshortcuts="[ ]"
          max={stepsSeen}
          value={position}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </label>
      <label class="slider">
        <span>{speed === NORMAL_SPEED ? m.speed_normal() : say(speed.label)}</span>
        <input
          type="range"
          aria-label={m.speed()}
          aria-valuetext={say(speed.label)}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed)}
          onInput={(event) => setSpeed(SPEEDS[event.currentTarget.valueAsNumber])}
        />
      </label>
      <Counters counters={(model.search as Search).countersOf(step)} />
    </div>
  );
}

/** The slider goes back over the steps that have been played. How many are still to come is not known. */
function positionText(position: number, stepsSeen: number, isFinished: boolean): string {
  const number = grouped(position);
  if (position < stepsSeen) return m.step_rewound({ number });
  if (position === 0) return m.step_none();
  return isFinished ? m.step_number({ number }) : m.step_unfinished({ number });
}
