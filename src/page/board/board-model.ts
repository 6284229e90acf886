// The state of Your board. It keeps the editor and the address in step, starts games, and opens files.

import { type Signal, batch, signal } from "@preact/signals";
import { MAX_EXACT_SIZE, type Puzzle } from "../../board/index.js";
import { readPuzzle } from "../../features/solve/index.js";
import { puzzleJson } from "../../formats/puzzle/named.js";
import { type Message, badInput, hasCode, reasonOf } from "../../text/index.js";
import { type Address, DEFAULT_SIZE, SIZE_BOUND_NAMES, without } from "../address.js";
import type { AppModel } from "../app-model.js";
import { attempt } from "../attempt.js";
import { JobSlot, mayMoveOn } from "../job-slot.js";
import { AnswersModel } from "./answers-model.js";
import { type BoardFile, readBoardFile } from "./board-file.js";
import { EditorModel } from "./editor-model.js";
import { keepFile, keptFile, newFileName } from "./large-files.js";
import {
  type Position,
  fitsLink,
  gameOf,
  givenIn,
  isPlayable,
  isSolution,
  keyOf,
  positionIn,
  positionOf,
  valuesOf,
  withLinkedApplied,
  withoutSpoiler,
} from "./puzzle-link.js";

type Values = Address["values"];

export interface OpenedFile extends Pick<BoardFile, "boards"> {
  readonly name: string;
}

/** The help that the player has had with one puzzle. */
interface Help {
  hints: number;
  hasSeenSolution: boolean;
}

const MAX_NEW_SEED = 999_999;

export class BoardModel {
  readonly editor: EditorModel;
  readonly answers: AnswersModel;
  readonly opening = new JobSlot<void>();
  readonly linkProblem: Signal<Message | undefined> = signal();
  private readonly app: AppModel;
  private readonly lastOpened: Signal<{ file: OpenedFile; board: string } | undefined> = signal();
  /** The puzzles that the address's `file` has named in this tab. */
  private readonly largeFiles = new Map<string, Position>();
  private readonly helpByGame = new Map<string, Help>();

  constructor(app: AppModel) {
    this.app = app;
    this.answers = new AnswersModel(app.runtime, app.boardCount);
    this.editor = new EditorModel(this.linked() ?? positionOf({ n: Number(DEFAULT_SIZE) }), mayMoveOn);
    this.editor.history.subscribe(() => this.writeAddress());
    app.size.subscribe(() => this.opening.forgetFailure());
    app.router.address.subscribe(() => this.followAddress());
  }

  /** The file that the board came from, until the board is changed. */
  get openedFile(): OpenedFile | undefined {
    const opened = this.lastOpened.value;
    return opened?.board === boardIn(this.app.router.address.value.values) ? opened.file : undefined;
  }

  /** For the game on the board. */
  get help(): Help {
    const { n, game } = this.editor.position;
    const name = `${n} ${game?.seed}`;
    if (!this.helpByGame.has(name)) this.helpByGame.set(name, { hints: 0, hasSeenSolution: false });
    return this.helpByGame.get(name)!;
  }

  /** Goes on with the last game of this size, or starts one. A size that has no puzzles gives way to the usual one. */
  play(size: number): void {
    const n = isPlayable(size) ? size : Number(DEFAULT_SIZE);
    const last = this.editor.lastAt(n, true);
    this.open(last && !isSolution(last) ? last : this.newGame(n));
  }

  explore(n: number): void {
    this.open(this.editor.lastAt(n, false) ?? positionOf({ n }));
  }

  startGame(): void {
    this.open(this.newGame(this.editor.position.n));
  }

  askHint(): void {
    if (this.answers.hint.state.value.phase === "idle") this.help.hints++;
    this.answers.askHint();
  }

  finish(): void {
    this.answers.finish((finished) => {
      this.help.hasSeenSolution = true;
      this.editor.set(finished);
    });
  }

  open(position: Position): void {
    this.show(linkOf(position));
  }

  openFile(file: File): void {
    const { name } = file;
    this.opening.start(async ({ signal: abort }) => {
      const { puzzle, content, boards } = await readBoardFile(this.app.runtime, file, abort).catch((error: unknown) => {
        throw hasCode(error, "bad-input") ? badInput("open_failed", { name, cause: reasonOf(error) }) : error;
      });
      const position = positionOf(puzzle);
      const values = fitsLink(position) ? valuesOf(position) : await this.keepLarge(position, content);
      if (abort.aborted) return;
      this.lastOpened.value = { file: { name, boards }, board: boardIn(values) };
      this.show(values);
    });
  }

  /** The puzzle of a board that is too large to edit. It rejects rather than leave out what the address asks for. */
  async largePosition(n: number, values: Values, abort: AbortSignal): Promise<Position> {
    const { file } = values;
    if (file === undefined) return positionIn(n, values);
    if (!this.largeFiles.has(file)) {
      const content = await keptFile(file).catch(() => undefined);
      if (content) this.largeFiles.set(file, positionOf(await readPuzzle(this.app.runtime, content, abort)));
    }
    const position = this.largeFiles.get(file);
    if (position?.n !== n) throw badInput("link_file_missing");
    return withLinkedApplied(position, values);
  }

  /** The small sizes have few puzzles, so the last one is passed over. */
  private newGame(n: number): Position {
    const last = this.editor.lastAt(n, true);
    const game = gameOf(n, 1 + Math.floor(Math.random() * MAX_NEW_SEED));
    return last && String(game.queens) === String(givenIn(last)) ? this.newGame(n) : game;
  }

  /** Gives the values that name the file. If storage fails, the page asks for the file again after a reload. */
  private async keepLarge(position: Position, content = puzzleBytes(position)): Promise<Values> {
    const file = newFileName();
    this.largeFiles.set(file, position);
    await keepFile(file, content).catch(() => {});
    return { n: String(position.n), file };
  }

  private show(values: Values): void {
    batch(() => {
      this.opening.clear();
      this.app.router.set({ ...without([...SIZE_BOUND_NAMES, "play"]), ...values });
    });
  }

  /** The address's position, or undefined where it asks for no board to edit. */
  private linked(): Position | undefined {
    const { view, values } = this.app.router.address.peek();
    const n = this.app.size.peek().value;
    if (view !== "board" || n === undefined || n > MAX_EXACT_SIZE) return undefined;
    const { value, problem } = attempt(() => positionIn(n, values));
    this.linkProblem.value = problem;
    return value ?? positionOf({ n });
  }

  private followAddress(): void {
    const linked = this.linked();
    if (!linked) return;
    if (!this.isShown(linked)) this.editor.set(linked);
    // `play` outlasts a change of size, so that the player then gets a puzzle of the new size.
    const { router } = this.app;
    const isPlaying = router.address.peek().values.play === "on";
    if (linked.game && !isPlaying) router.replace(linkOf(linked));
    if (!linked.game && isPlaying && isPlayable(linked.n) && !this.linkProblem.peek())
      router.replace(linkOf(this.newGame(linked.n)));
  }

  private writeAddress(): void {
    const linked = this.linked();
    if (!linked || this.isShown(linked)) return;
    this.opening.clear();
    this.app.router.replace(linkOf(this.editor.position));
  }

  private isShown(linked: Position): boolean {
    return keyOf(linked) === keyOf(withoutSpoiler(this.editor.position));
  }
}

function linkOf(position: Position): Values {
  return { ...valuesOf(withoutSpoiler(position)), play: position.game && "on" };
}

/** It leaves out how many diagonals are blocked, as the user chooses that for a file. */
function boardIn({ n, puzzle, queens, blocks, diagonals, file }: Values): string {
  return [n, puzzle, queens, blocks, diagonals, file].join(";");
}

function puzzleBytes(puzzle: Puzzle): Uint8Array {
  return new TextEncoder().encode(puzzleJson(puzzle));
}
