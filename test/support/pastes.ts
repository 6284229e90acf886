// Boards as people's programs print them.

const range = (n) => Array.from({ length: n }, (_, index) => index);
const cells = (board, queen, empty) =>
  board.map((x) => range(board.length).map((column) => (column === x ? queen : empty)));
const rows = (board, queen, empty, between) => cells(board, queen, empty).map((row) => row.join(between));
const each =
  (write, between = "\n") =>
  (boards) =>
    boards.map(write).join(between);
const grids = (queen, empty, between, gap = "\n\n") =>
  each((board) => rows(board, queen, empty, between).join("\n"), gap);
const python = (value) => JSON.stringify(value).replaceAll(",", ", ").replaceAll('"', "'");
const fromOne = (board) => board.map((x) => x + 1);
const squares = (board) => board.map((x, y) => "abcdefghijkl"[x] + (board.length - y));
const rule = (board) => `+${"---+".repeat(board.length)}`;
const shaded = (board, queen, light, dark) =>
  board.map((x, y) => range(board.length).map((c) => (c === x ? queen : (c + y) % 2 ? dark : light)));
const abreast = (between, gap) => (boards) =>
  range(Math.ceil(boards.length / 3))
    .map((band) => boards.slice(3 * band, 3 * band + 3).map((board) => rows(board, "Q", ".", between)))
    .map((band) => band[0].map((_, y) => band.map((grid) => grid[y]).join(gap)).join("\n"))
    .join("\n\n");

export const PASTES = {
  "Q and dots": grids("Q", ".", " "),
  "tight Q and dots, with no gap": grids("Q", ".", "", "\n"),
  "1 and 0": grids(1, 0, " "),
  "tight 1 and 0": grids(1, 0, ""),
  "Q and underscores": grids("Q", "_", " "),
  "Q and dashes, between rules": grids("Q", "-", " ", "\n--------------------\n"),
  "True and False": grids("True", "False", " "),
  "X and O": grids("X", "O", " "),
  "stars, with tabs": grids("*", ".", "\t"),
  "chess glyphs": grids("♛", "·", " "),
  "emoji on a chequered board": each(
    (board) =>
      board
        .map((x, y) =>
          range(board.length)
            .map((c) => (c === x ? "👑" : (c + y) % 2 ? "⬛" : "⬜\uFE0F"))
            .join(""),
        )
        .join("\n"),
    "\n\n",
  ),
  "coloured queens": grids("\x1b[1;31mQ\x1b[0m", ".", " "),
  "double spacing": each((board) => rows(board, "Q", ".", " ").join("\n\n"), "\n\n\n\n"),
  "boxes with blank squares": each(
    (board) => [rule(board), ...rows(board, " Q ", "   ", "|").flatMap((row) => [`|${row}|`, rule(board)])].join("\n"),
    "\n\n",
  ),
  "shaded boxes": each(
    (board) =>
      [rule(board), ...shaded(board, " Q ", "   ", ":::").flatMap((row) => [`|${row.join("|")}|`, rule(board)])].join(
        "\n",
      ),
    "\n\n",
  ),
  "a double frame": each(
    (board) =>
      shaded(board, "▒♛▒", "   ", "▒▒▒")
        .map((row) => `║${row.join("║")}║`)
        .join(`\n╠${"═══╬".repeat(board.length - 1)}═══╣\n`),
    "\n\n\n",
  ),
  "tall squares": each(
    (board) =>
      shaded(board, "<Q>", "   ", "###")
        .flatMap((row) => [row.map((cell) => cell.replace("<Q>", "   ")), row].map((line) => `|${line.join("|")}|`))
        .join("\n"),
    "\n\n\n",
  ),
  "shading with no frame": each(
    (board) =>
      shaded(board, "Q ", "  ", "░░")
        .map((row) => row.join(""))
        .join("\n"),
    "\n\n",
  ),
  "blanks and dots": each(
    (board) =>
      shaded(board, "Q", ".", " ")
        .map((row) => row.join(""))
        .join("\n"),
    "\n\n",
  ),
  "in frames, side by side": (boards) => abreast(" ", " |   | ")(boards).replace(/.+/g, "| $& |"),
  "Lisp's pairs": each((board) => `(${board.map((x, y) => `(${y} . ${x})`).join(" ")})`),
  "columns with a remark": each((board, index) => `${board.join(" ")}  <- number: ${index}`),
  "blank squares": each((board) => board.map((x, y) => `${y + 1} ${"  ".repeat(x)}*`).join("\n"), "\n\n"),
  "side by side": abreast("", "    "),
  "spaced, side by side": abreast(" ", "  |  "),
  "a remark after the first row": each(
    (board, index) =>
      rows(board, "Q", ".", "")
        .with(0, `${rows(board, "Q", ".", "")[0]}  // board ${index}`)
        .join("\n"),
    "\n\n",
  ),
  "a remark after every row": each(
    (board) =>
      rows(board, "Q", ".", " ")
        .map((row, y) => `${row}   <- row ${y}`)
        .join("\n"),
    "\n\n",
  ),
  "a sentence for each queen": each((board) =>
    board.map((x, y) => `in row ${y} the queen stands on column ${x}`).join("\n"),
  ),
  "numbered sentences": each(
    (board) => board.map((x, y) => `Queen ${y + 1} is placed in row ${y}, column ${x}.`).join("\n"),
    "\n\n",
  ),
  "sentences with chess squares": each(
    (board) =>
      squares(board)
        .map((square) => `A queen stands on ${square}.`)
        .join("\n"),
    "\n\n",
  ),
  "Prolog's pairs": each((board) => `B = [${board.map((x, y) => `${y + 1}/${x + 1}`).join(", ")}] ;`),
  "Prolog's dashes": each((board) => `B = [${board.map((x, y) => `${y + 1}-${x + 1}`).join(",")}].`),
  "a solver's model": each(
    (board) =>
      `[${board
        .map((x, y) => `Q_${y + 1} = ${x + 1}`)
        .toReversed()
        .join(",\n ")}]`,
  ),
  "an array's elements": each((board) => board.map((x, y) => `queen[${y}] = ${x};`).join("\n"), "\n----------\n"),
  "square brackets as boxes": grids("[Q]", "[ ]", ""),
  "a frame, with headings": each((board, index) =>
    [
      `Lösung Nr. ${index + 1}`,
      "┌───────┐",
      ...rows(board, "Q", ".", " ").map((row) => `│ ${row} │`),
      "└───────┘",
    ].join("\n"),
  ),
  "ranks and files": each(
    (board) =>
      [
        ...rows(board, "Q", ".", " ").map((row, y) => `${board.length - y} ${row}`),
        `  ${[..."abcdefghijkl"].slice(0, board.length).join(" ")}`,
      ].join("\n"),
    "\n\n",
  ),
  "LeetCode on one line": (boards) => `Output: ${JSON.stringify(boards.map((board) => rows(board, "Q", ".", "")))}`,
  "LeetCode pretty-printed": (boards) =>
    JSON.stringify(
      boards.map((board) => rows(board, "Q", ".", "")),
      null,
      2,
    ),
  "Python's strings": (boards) => python(boards.map((board) => rows(board, "Q", ".", ""))),
  "Java's strings": (boards) => python(boards.map((board) => rows(board, "Q", ".", ""))).replaceAll("'", ""),
  "Python's characters": each((board) => cells(board, "Q", ".").map(python).join("\n"), "\n\n"),
  "Python's matrices": (boards) => python(boards.map((board) => cells(board, 1, 0))),
  "NumPy's matrices": each((board) => `[[${rows(board, "1.", "0.", " ").join("]\n [")}]]`),
  "Python's lists": python,
  "JSON pretty-printed": (boards) => JSON.stringify({ n: boards[0].length, solutions: boards }, null, 2),
  tuples: each((board) => `(${board.join(", ")})`),
  "columns from 1": each((board) => fromOne(board).join(" ")),
  "digits from 0": each((board) => board.join("")),
  "digits from 1, labelled": each((board, index) => `No. ${index + 1}: ${fromOne(board).join("")}`),
  "pairs in lists": each((board) => `[${board.map((x, y) => `(${y}, ${x})`).join(", ")}]`),
  "pairs from 1": each((board) => board.map((x, y) => `(${y + 1},${x + 1})`).join(" ")),
  "bare pairs": each((board) => board.map((x, y) => `${y},${x}`).join(" ")),
  "pairs as JSON": (boards) => JSON.stringify(boards.map((board) => board.map((x, y) => [y, x]))),
  "a pair a line": each((board, index) =>
    [`Solution ${index + 1}`, ...board.map((x, y) => `Queen ${y + 1} at (${y}, ${x})`)].join("\n"),
  ),
  "rows and columns in words": each((board) => board.map((x, y) => `row ${y}, column ${x}`).join("\n"), "\n\n"),
  "a dictionary": each((board) => `{${board.map((x, y) => `${y}: ${x}`).join(", ")}}`),
  "a column a line": each((board) => board.join("\n"), "\n\n"),
  "chess squares in upper case": each((board) => squares(board).toSorted().join(", ").toUpperCase()),
  "chess moves": each(
    (board, index) =>
      `${index + 1}. ${squares(board)
        .map((it) => `Q${it}`)
        .join(" ")}`,
  ),
  "whole FEN": each(
    (board) =>
      `${rows(board, "q", ".", "")
        .join("/")
        .replace(/\.+/g, (it) => it.length)} w - - 0 1`,
  ),
  "CSV with semicolons": (boards) =>
    [
      ["id", ...range(boards[0].length).map((y) => `"q${y + 1}"`)],
      ...boards.map((board, index) => [index + 7, ...fromOne(board)]),
    ]
      .map((row) => row.join(";"))
      .join("\n"),
  "CSV with tabs and no numbers": (boards) =>
    [range(boards[0].length).map((y) => `r${y}`), ...boards].map((row) => row.join("\t")).join("\n"),
  "CSV with its fields reversed": (boards) =>
    [
      ["number", ...range(boards[0].length).map((y) => `row${y}`)],
      ...boards.map((board, index) => [index + 1, ...board]),
    ]
      .map((row) => row.toReversed())
      .join("\n"),
  "NumPy's savetxt": each((board) => board.map((x) => `${x}.000000000000000000e+00`).join(" ")),
  "pandas' CSV": (boards) =>
    [["", ...range(boards[0].length)], ...boards.map((board, index) => [index, ...board])].join("\n"),
  "lines numbered 1.": each((board, index) => `${index + 1}. ${board.join(" ")}`),
  "lines numbered 1)": each((board, index) => `${index + 1}) ${board.join(", ")}`),
  "lines numbered by nl": each((board, index) => `     ${index + 1}\t${board.join(" ")}`),
  "labels with a total": each((board, index, all) => `Solution ${index + 1} of ${all.length}: ${board.join(" ")}`),
  MiniZinc: (boards) =>
    `${boards.map((board) => `q = array1d(1..${board.length}, [${fromOne(board).join(", ")}]);\n----------\n`).join("")}==========`,
  "full-width Chinese": each(
    (board, index) => `第${index + 1}种解法：（${board.map((x) => String.fromCharCode(0xff10 + x)).join("，")}）`,
  ),
  "a Markdown fence": (boards) => `\`\`\`text\n${each((board) => board.join(" "))(boards)}\n\`\`\``,
};

export const withChatter = (text, n, count) =>
  `$ python queens.py\nEnter n (4-12): ${n}\n请输入皇后个数：${n}\n=== ${n}-Queens ===\n\n${text}\n\nFound ${count} solutions for a ${n} x ${n} board in 0.03 s\nВсего решений: ${count}\n`;
