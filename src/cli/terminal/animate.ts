// `queens trace --animate`: plays the search on the terminal's second screen.

import {
  type AnyStep,
  type Direction,
  Player,
  type Search,
  type Speed,
  speedBeside,
} from "../../features/trace/index.js";
import { QueensError, say } from "../../text/index.js";
import { keysPressed } from "./keyboard.js";
import { CLEAR_SCREEN, print } from "./output.js";
import { screenSize, traceScreen } from "./trace-screen.js";

const FRAME_MS = 16;
const ENTER_SCREEN = `\x1b[?1049h\x1b[?25l${CLEAR_SCREEN}`;
const LEAVE_SCREEN = "\x1b[?25h\x1b[?1049l";
const [HOME, CLEAR_LINE_END, CLEAR_BELOW] = ["\x1b[H", "\x1b[K", "\x1b[J"];

function faster(player: Player): void {
  player.speed = speedBeside(player.speed, 1);
}

const ACTIONS: Record<string, ((player: Player) => void) | undefined> = {
  space: (player) => player.toggle(),
  right: (player) => player.stepOn(),
  left: (player) => player.stepBack(),
  n: (player) => player.nextSolution(),
  r: (player) => player.reset(),
  "+": faster,
  "=": faster,
  "-": (player) => (player.speed = speedBeside(player.speed, -1)),
};

export async function animate(
  search: Search,
  from: AnyStep,
  by: Direction,
  speed: Speed,
  signal: AbortSignal,
): Promise<void> {
  checkRoom(search);
  const player = new Player(search);
  player.speed = speed;
  player.jump(from);
  player.toggle();

  let shown = "";
  let lastTick = performance.now();
  const drawFrame = (): void => {
    const now = performance.now();
    player.tick((now - lastTick) / 1000);
    lastTick = now;
    const screen = traceScreen(player, by).join(`${CLEAR_LINE_END}\n`);
    if (screen !== shown) process.stdout.write(HOME + screen + CLEAR_BELOW);
    shown = screen;
  };
  const timer = setInterval(drawFrame, FRAME_MS);
  try {
    for await (const key of keysPressed(signal, () => print(ENTER_SCREEN))) {
      ACTIONS[key.name ?? key.sequence ?? ""]?.(player);
    }
  } finally {
    clearInterval(timer);
    await print(`${LEAVE_SCREEN}${say(search.sentenceOf(player.step, by))}\n`);
  }
}

function checkRoom(search: Search): void {
  const { n } = search;
  const { columns, rows } = process.stdout;
  const need = screenSize(search);
  // A terminal that does not know its size says 0.
  if (rows === 0 || (columns >= need.columns && rows >= need.rows)) return;
  const sizes = `${need.columns} columns and ${need.rows} rows, and this one has ${columns} and ${rows}`;
  throw new QueensError("bad-input", `To animate n = ${n}, the terminal needs ${sizes}.`);
}
