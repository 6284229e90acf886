import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Square, clashesAmong } from "../../board/index.js";
import { openRowsOf } from "../../features/count/index.js";
import { fileOf } from "../../formats/algebraic.js";
import { chessName } from "../../formats/squares.js";
import { counted } from "../../text/index.js";
import { language, m, say } from "../language.js";
import { MarkedBoard } from "../parts/marked-board.js";
import type { AnswersModel } from "./answers-model.js";
import type { EditorModel, Mark } from "./editor-model.js";

interface EditorProps {
  readonly editor: EditorModel;
  readonly answers: AnswersModel;
  readonly tool: Mark;
}

const MOVES: Record<string, Square | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};
const AXES = ["files", "ranks"] as const;
const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

/** The drawing lies under a grid of clear cells, which take the pointer and the keys, and serve a screen reader. */
export function Editor({ editor, answers, tool }: EditorProps): VNode {
  const { position } = editor;
  const { n, queens, blocks } = position;
  const completion = answers.completion.result?.board;
  const hint = answers.hint.result?.square;
  const heat = completion ? undefined : answers.heat.result;
  const rows = useMemo(() => cellsOf(editor, heat), [position, heat, language.value]);
  /** While a mouse button is held, the mark that dragging paints. */
  const stroke = useRef<{ mark?: Mark } | undefined>(undefined);

  const onPointerDown = (event: PointerEvent): void => {
    const square = squareAt(event);
    stroke.current = undefined;
    if (!square || event.pointerType !== "mouse" || (event.button !== 2 && (event.button !== 0 || tool !== "blocks")))
      return;
    stroke.current = { mark: editor.has("blocks", square) ? undefined : "blocks" };
    editor.toggle(square, "blocks");
  };
  const onPointerOver = (event: PointerEvent): void => {
    const square = squareAt(event);
    if (square && stroke.current && event.buttons !== 0 && !editor.has("queens", square))
      editor.mark(square, stroke.current.mark, true);
  };
  const onClick = (event: MouseEvent): void => {
    const square = squareAt(event);
    if (square && !stroke.current) editor.toggle(square, tool);
    stroke.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const square = squareAt(event);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[event.key];
    const mark = ({ enter: tool, " ": tool, q: "queens", x: "blocks" } as const)[event.key.toLowerCase()];
    if (move) {
      const [row, column] = square.map((line, axis) => Math.max(0, Math.min(n - 1, line + move[axis])));
      ((event.currentTarget as Element).children[row].children[column] as HTMLElement).focus();
    } else if (mark) editor.toggle(square, mark);
    else if (event.key === "Delete" || event.key === "Backspace") editor.mark(square, undefined);
    else return;
    event.preventDefault();
  };
  return (
    <div class="editor" style={{ "--n": n }}>
      <MarkedBoard
        {...{ n, queens, blocks }}
        clashes={clashesAmong(queens, n)}
        ghosts={completion?.map((column, row) => [row, column])}
      />
      <div
        role="grid"
        aria-label={m.editor_board()}
        aria-describedby="editor-keys"
        {...{ onPointerDown, onPointerOver, onClick, onKeyDown }}
        onContextMenu={(event) => event.preventDefault()}
        onFocusIn={({ currentTarget, target }) => {
          for (const cell of currentTarget.querySelectorAll<HTMLElement>('[tabindex="0"]')) cell.tabIndex = -1;
          (target as HTMLElement).tabIndex = 0;
        }}
        key={n}
      >
        {rows}
      </div>
      {hint && <div class="hint" style={{ "--row": hint[0], "--column": hint[1] }} />}
      {AXES.map((axis) => (
        <div key={axis} class={axis} aria-hidden="true">
          {rows.map((_, line) => (
            <span key={line}>{axis === "files" ? fileOf(line) : n - line}</span>
          ))}
        </div>
      ))}
    </div>
  );
}

function cellsOf({ position }: EditorModel, heat?: readonly bigint[]): VNode[] {
  const { n } = position;
  const open = openRowsOf(position);
  const [queens, blocks] = [position.queens, position.blocks].map(
    (squares) => new Set(squares.map(([y, x]) => y * n + x)),
  );
  const hottest = Math.max(1, ...(heat ?? []).map((ways, square) => (queens.has(square) ? 0 : Number(ways))));
  const cell = (row: number, column: number): VNode => {
    const square = row * n + column;
    const isOpen = !queens.has(square) && ((open[row] >> BigInt(column)) & 1n) === 1n;
    const ways = isOpen ? heat?.[square] : undefined;
    const state = queens.has(square) ? "queen" : blocks.has(square) ? "blocked" : isOpen ? "open" : "attacked";
    const name = chessName([row, column], n);
    const label =
      ways === undefined
        ? m.editor_square({ square: name, state })
        : m.editor_square_heat({ square: name, completions: say(counted(ways, "completion")) });
    return (
      <div
        key={column}
        role="gridcell"
        tabIndex={square === 0 ? 0 : -1}
        data-square={`${row},${column}`}
        aria-label={label}
        title={label}
        class={`is-${state}`}
        style={ways === undefined ? undefined : { "--share": `${Math.round((100 * Number(ways)) / hottest)}%` }}
      >
        {ways !== undefined && compact.format(ways)}
      </div>
    );
  };
  return open.map((_, row) => (
    <div key={row} role="row">
      {open.map((__, column) => cell(row, column))}
    </div>
  ));
}

function squareAt({ target }: Event): Square | undefined {
  return (target as HTMLElement).dataset.square?.split(",").map(Number) as Square | undefined;
}
