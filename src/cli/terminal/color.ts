// Colours what is printed on a terminal. A pipe or a file never gets a colour, and NO_COLOR turns them all off.

import { styleText } from "node:util";
import type { Format } from "../../formats/format.js";

export type Style = Parameters<typeof styleText>[0];

export const QUEEN_STYLE: Style = ["bold", "green"];

const VERDICT_COLORS = { right: "green", wrong: "red", unclear: "yellow", crashed: "red", timeout: "red" } as const;

/** `styleText` does not ask this itself in every Node that we support, and it lets FORCE_COLOR colour a pipe. */
export function hasColors(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

export function styled(style: Style, text: string): string {
  return hasColors() ? styleText(style, text) : text;
}

export function verdictStyled(verdict: keyof typeof VERDICT_COLORS, text: string = verdict): string {
  return styled(["bold", VERDICT_COLORS[verdict]], text);
}

/** Makes the queens stand out, if the format draws every square. The text may be any piece of a list. */
export function queensStyled({ marks }: Format, text: string): string {
  return marks ? text.replaceAll(marks.queen, styled(QUEEN_STYLE, marks.queen)) : text;
}
