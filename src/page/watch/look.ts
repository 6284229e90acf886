// What the address asks of the drawing. A value that is not understood gives the default, which the controls then show.

import {
  DIRECTIONS,
  type Direction,
  NORMAL_SPEED,
  type Speed,
  directionNamed,
  speedNamed,
} from "../../features/trace/index.js";
import type { Address } from "../address.js";
import { attempt } from "../attempt.js";

export interface Look {
  readonly by: Direction;
  readonly speed: Speed;
  readonly piece: "disc" | "glyph";
  readonly colour: string;
  /** A disc's width, in per cent of a square's. */
  readonly disc: number;
}

export const DISC_WIDTHS = { min: 30, max: 100 } as const;

export function lookOf({ by = "", speed = "", piece, colour = "", disc }: Address["values"]): Look {
  const width = Number(disc);
  return {
    by: attempt(() => directionNamed(by)).value ?? DIRECTIONS[0],
    speed: attempt(() => speedNamed(speed)).value ?? NORMAL_SPEED,
    piece: piece === "glyph" ? piece : "disc",
    colour: /^[\da-f]{6}$/i.test(colour) ? `#${colour}` : "#3558b8",
    disc: width >= DISC_WIDTHS.min && width <= DISC_WIDTHS.max ? width : 70,
  };
}
