import { choiceNamed } from "../../text/choice.js";
import type { Step } from "./step.js";

/** Either every step gets the same time, or the classic pace is multiplied. */
export type Speed = { readonly name: string; readonly label: string } & (
  { readonly stepsPerSecond: number } | { readonly factor: number }
);

export const SPEEDS: readonly Speed[] = [
  { name: "slowest", label: "1 step a second", stepsPerSecond: 1 },
  { name: "slow", label: "4 steps a second", stepsPerSecond: 4 },
  { name: "normal", label: "Normal", factor: 1 },
  { name: "fast", label: "4 times normal", factor: 4 },
  { name: "faster", label: "16 times normal", factor: 16 },
  { name: "thousands", label: "5,000 steps a second", stepsPerSecond: 5000 },
  { name: "million", label: "A million steps a second", stepsPerSecond: 1e6 },
  { name: "max", label: "As fast as it goes", stepsPerSecond: Infinity },
];

export const NORMAL_SPEED: Speed = speedNamed("normal");

/** A rejected square, which is a try and its rejection, gets 0.01 s. */
const CLASSIC_SECONDS: Record<Step["event"], number> = {
  start: 0,
  try: 0.005,
  reject: 0.005,
  place: 0.3,
  remove: 0.3,
  solution: 2,
};

export function speedNamed(name: string): Speed {
  return choiceNamed(SPEEDS, name, "speed");
}

/** The next speed up or down, if there is one. */
export function speedBeside(speed: Speed, direction: -1 | 1): Speed {
  return SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed;
}

export function secondsShown({ event }: Step, speed: Speed): number {
  return "factor" in speed ? CLASSIC_SECONDS[event] / speed.factor : 1 / speed.stepsPerSecond;
}
