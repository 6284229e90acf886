// What the address asks of Watch: the search, and its look. A look that is not understood gives the default.

import { parseSeed } from "../../board/index.js";
import {
  DIRECTIONS,
  type Direction,
  NORMAL_SPEED,
  type Speed,
  type StrategyName,
  type TraceRequest,
  directionNamed,
  speedNamed,
  strategyNamed,
} from "../../features/trace/index.js";
import { message, parseWholeNumber } from "../../text/index.js";
import { type Address, STEP_NAMES } from "../address.js";
import { attempt } from "../attempt.js";

export type WatchRequest = TraceRequest & {
  readonly strategy: StrategyName;
  readonly seed: number;
  readonly sideways: number;
};

/** A step back runs the search again from its start, within one frame. */
const SIDEWAYS = { name: message("the_sideways_moves"), min: 0n, max: 100n };

export function watchRequestOf(n: number, { strategy, start = "1", sideways = "0" }: Address["values"]): WatchRequest {
  return {
    n,
    strategy: strategyNamed(strategy).name,
    seed: parseSeed(start),
    sideways: Number(parseWholeNumber(sideways, SIDEWAYS)),
  };
}

const SEARCH_NAMES = ["strategy", "start", "sideways", "mode", "slide", ...STEP_NAMES];
const LOOK_NAMES = ["by", "speed", "piece", "colour", "disc", "hide", "unfold", "pace"];

/** Whether the address has none of Watch's own values, as it has when a visitor has only chosen the view. */
export function asksForNothing(values: Address["values"]): boolean {
  return [...SEARCH_NAMES, ...LOOK_NAMES].every((name) => values[name] === undefined);
}

/** What can be hidden. A search that looks ahead has free squares for arrays, and a local one a plot for a tree. */
export const PANELS = ["board", "code", "arrays", "tree"] as const;
export type Panel = (typeof PANELS)[number];

export function panelsOf(strategy: StrategyName): readonly Panel[] {
  return "rule" in strategyNamed(strategy) ? PANELS : ["board", "code", "tree"];
}

export interface Look {
  readonly by: Direction;
  readonly speed: Speed;
  readonly piece: "disc" | "glyph";
  readonly colour: string;
  /** A disc's width, in per cent of a square's. */
  readonly disc: number;
  readonly hidden: readonly Panel[];
  /** The depth to which the tree is unfolded. */
  readonly unfold: number;
  /** The seconds for which the slideshow holds a whole board. */
  readonly pace: number;
}

export const DISC_WIDTHS = { min: 30, max: 100 } as const;
export const PACES = { min: 0.5, max: 10, step: 0.5 } as const;

export function lookOf(values: Address["values"]): Look {
  const { by = "", speed = "", piece, colour = "", disc, hide = "", unfold = "", pace } = values;
  return {
    by: attempt(() => directionNamed(by)).value ?? DIRECTIONS[0],
    speed: attempt(() => speedNamed(speed)).value ?? NORMAL_SPEED,
    piece: piece === "glyph" ? piece : "disc",
    colour: /^[\da-f]{6}$/i.test(colour) ? `#${colour}` : "#3558b8",
    disc: numberWithin(disc, DISC_WIDTHS) ?? 70,
    hidden: PANELS.filter((panel) => hide.split(",").includes(panel)),
    unfold: /^\d+$/.test(unfold) ? Number(unfold) : 0,
    pace: numberWithin(pace, PACES) ?? 3,
  };
}

function numberWithin(text: string | undefined, { min, max }: { min: number; max: number }): number | undefined {
  const number = Number(text);
  return number >= min && number <= max ? number : undefined;
}
