// The position in the editor, with its edits, Undo and Redo.

import { type Signal, signal } from "@preact/signals";
import { type Square, diagonalTest, distinct } from "../../board/index.js";
import { type Position, givenIn, keyOf, positionOf, startOf, withApplied } from "./puzzle-link.js";

export type Mark = "queens" | "blocks";

interface History {
  readonly past: readonly Position[];
  readonly now: Position;
  readonly future: readonly Position[];
}

const MAX_UNDOS = 500;

/** Each size has one history for exploring and one for playing, so Undo never leaves the board that is shown. */
export class EditorModel {
  readonly history: Signal<History>;
  private readonly mayEdit: () => boolean;
  private readonly leftHistories = new Map<string, History>();

  /** `mayEdit` is asked before each edit, undo and redo. */
  constructor(start: Position, mayEdit = (): boolean => true) {
    this.mayEdit = mayEdit;
    this.history = signal({ past: [], now: start, future: [] });
  }

  get position(): Position {
    return this.history.value.now;
  }

  /** The position in which the user last left this size, in a game or outside one. */
  lastAt(n: number, isGame: boolean): Position | undefined {
    return this.historyAt(n, isGame)?.now;
  }

  has(mark: Mark, square: Square): boolean {
    return isAmong(this.position[mark], square);
  }

  /** Whether the square has a queen that the user may move. */
  hasOwnQueen(square: Square): boolean {
    return this.has("queens", square) && !isAmong(givenIn(this.position), square);
  }

  /** Makes this the position. With `continues` it joins the last step of undo, as the squares of one drag do. */
  set(position: Position, continues = false): void {
    const left = this.history.peek();
    this.leftHistories.set(historyName(left.now.n, !!left.now.game), left);
    const history = this.historyAt(position.n, !!position.game) ?? { past: [], now: position, future: [] };
    const { past, now } = history;
    this.history.value =
      keyOf(position) === keyOf(now)
        ? history
        : { past: continues ? past : [...past, now].slice(-MAX_UNDOS), now: position, future: [] };
  }

  /** Gives these squares this mark alone, or none. A game's given queens stay, and so do the blocked diagonals. */
  mark(squares: readonly Square[], mark: Mark | undefined, continues = false): void {
    this.edit(marked(this.position, squares, mark), continues);
  }

  toggle(square: Square, mark: Mark): void {
    this.mark([square], this.has(mark, square) ? undefined : mark);
  }

  /** A queen cannot go where another stands. */
  move(from: Square, to: Square): void {
    if (!this.hasOwnQueen(from) || this.has("queens", to)) return;
    this.edit(marked(marked(this.position, [from], undefined), [to], "queens"));
  }

  applyDiagonals(count: number): void {
    this.edit(withApplied(this.position, count));
  }

  /** Goes back to a game's start, or to a file's diagonals; from those, to an empty board. */
  clear(): void {
    const { position } = this;
    const { n, queens, blocks, game } = position;
    this.edit(game || queens.length + blocks.length > 0 ? startOf(position) : positionOf({ n }));
  }

  undo(): void {
    const { past, now, future } = this.history.peek();
    if (past.length > 0 && this.mayEdit())
      this.history.value = { past: past.slice(0, -1), now: past.at(-1)!, future: [now, ...future] };
  }

  redo(): void {
    const { past, now, future } = this.history.peek();
    if (future.length > 0 && this.mayEdit())
      this.history.value = { past: [...past, now], now: future[0], future: future.slice(1) };
  }

  private historyAt(n: number, isGame: boolean): History | undefined {
    const shown = this.history.peek();
    return shown.now.n === n && !!shown.now.game === isGame ? shown : this.leftHistories.get(historyName(n, isGame));
  }

  private edit(position: Position, continues = false): void {
    if (keyOf(position) !== keyOf(this.position) && this.mayEdit()) this.set(position, continues);
  }
}

function historyName(n: number, isGame: boolean): string {
  return `${n} ${isGame ? "play" : "explore"}`;
}

function marked(position: Position, squares: readonly Square[], mark: Mark | undefined): Position {
  const isOnBlockedDiagonal = diagonalTest(position);
  const changed = squares
    .filter((square) => !isAmong(givenIn(position), square))
    .filter((square) => mark !== "blocks" || !isOnBlockedDiagonal(...square));
  const listOf = (kind: Mark): Square[] =>
    kind === mark
      ? distinct([...position[kind], ...changed], position.n)
      : position[kind].filter((square) => !isAmong(changed, square));
  return { ...position, queens: listOf("queens"), blocks: listOf("blocks") };
}

export function isAmong(squares: readonly Square[], [row, column]: Square): boolean {
  return squares.some((other) => other[0] === row && other[1] === column);
}
