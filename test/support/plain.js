// The slow and obvious way to each answer, sharing no code with the product.

export function plainSolutions(n, above = []) {
  if (above.length === n) return [above];
  return Array.from({ length: n }, (_, column) => column)
    .filter((column) =>
      above.every((other, row) => other !== column && Math.abs(other - column) !== above.length - row),
    )
    .flatMap((column) => plainSolutions(n, [...above, column]));
}

export function plainGrid(board, number) {
  const rows = board.map((queen) => board.map((_, column) => (column === queen ? "@ " : "# ")).join(""));
  return `(${number}):\n${rows.join("\n")}\n\n`;
}

const lines = (boards, line) => boards.map((board, index) => `${line(board, index)}\n`).join("");
const array = (items) => `[${items.map((item) => JSON.stringify(item)).join(",\n")}]\n`;
const drawn = (board) => board.map((queen) => board.map((_, column) => (column === queen ? "Q" : ".")).join(""));
const FILES = [..."abcdefghijklmnopqrstuvwxyz", "aa", "ab", "ac", "ad", "ae", "af"];

/** A whole list in each format, numbered from `first`. */
export const PLAIN_LISTS = {
  grid: (boards, first = 1n) => boards.map((board, index) => plainGrid(board, first + BigInt(index))).join(""),
  columns: (boards) => lines(boards, (board) => board.join(" ")),
  csv: (boards, first = 1n, n = boards[0].length) =>
    `${["number", ...Array.from({ length: n }, (_, row) => `row${row}`)]}\n` +
    lines(boards, (board, index) => [first + BigInt(index), ...board]),
  json: (boards) => array(boards),
  leetcode: (boards) => array(boards.map(drawn)),
  algebraic: (boards) => lines(boards, (board) => board.map((x, y) => FILES[x] + (board.length - y)).join(" ")),
  fen: (boards) =>
    lines(boards, (board) =>
      drawn(board)
        .join("/")
        .replace(/\.+/g, (dots) => dots.length),
    ),
};

/** A board after 0 to 3 quarter turns clockwise, then the mirror images of those. */
export function plainImages(board) {
  const n = board.length;
  const turn = (it) => it.map((_, row) => n - 1 - it.indexOf(row));
  const turns = [board, turn(board), turn(turn(board)), turn(turn(turn(board)))];
  return [...turns, ...turns.map((it) => it.map((column) => n - 1 - column))];
}

export function plainUnique(n) {
  const seen = new Set();
  return plainSolutions(n).filter(
    (board) => !seen.has(`${board}`) && plainImages(board).map((it) => seen.add(`${it}`)),
  );
}

/** Placements on the given rows and columns, on squares where (row + column) % 2 is `parity`. */
export function plainColourCount(n, rows, columns, parity) {
  const place = (row, open, rising, falling) => {
    if (row === n) return 1;
    if (((rows >> row) & 1) === 0) return place(row + 1, open, rising >>> 1, falling << 1);
    const colour = (row + parity) % 2 === 0 ? 0x55555555 : 0x2aaaaaaa;
    let found = 0;
    for (let free = open & colour & ~(rising | falling); free !== 0; free &= free - 1) {
      const queen = free & -free;
      found += place(row + 1, open ^ queen, (rising | queen) >>> 1, (falling | queen) << 1);
    }
    return found;
  };
  return place(0, columns, 0, 0);
}

/** The solutions in which one colour holds exactly these rows and columns. */
export function plainProduct(n, { rows, parity }, columns) {
  const all = 2 ** n - 1;
  const second = plainColourCount(n, rows ^ all, columns ^ all, 1 - parity);
  return second === 0 ? 0n : BigInt(second) * BigInt(plainColourCount(n, rows, columns, parity));
}

/** Every column set of a stripe of the colour split, with its weight for swapping rows and columns. */
export function plainColumns({ layer: { n, qFamilies, pFamilies }, rank }) {
  const ranked = (families) => families.flatMap((family, index) => family.map((set) => [set, index]));
  const spread = (set) => Number.parseInt(set.toString(2), 4);
  return ranked(qFamilies).flatMap(([q, qRank]) =>
    ranked(pFamilies).flatMap(([p, pRank]) => {
      const highest = n % 2 === 0 ? Math.max(qRank, pRank) : qRank;
      return highest > rank ? [] : [{ columns: spread(q) + 2 * spread(p), weight: highest < rank ? 2n : 1n }];
    }),
  );
}

export function plainUnitSum(stripe, choices) {
  let sum = 0n;
  for (const { columns, weight } of plainColumns(stripe)) {
    for (const choice of choices) sum += weight * BigInt(choice.weight) * plainProduct(stripe.layer.n, choice, columns);
  }
  return sum;
}

/** Every event of the textbook search, with the counters after it. */
export function plainTrace(n) {
  const trace = [];
  const counters = { steps: 0, tries: 0, nodes: 1, backtracks: 0, solutions: 0 };
  const counterOf = { try: "tries", place: "nodes", remove: "backtracks", solution: "solutions" };
  const note = (event, path, refuser) => {
    counters.steps++;
    if (event !== "reject") counters[counterOf[event]]++;
    trace.push({ event, path, array: refuser, ...counters });
  };
  const search = (above) => {
    const y = above.length;
    if (y === n) return note("solution", above);
    for (let x = 0; x < n; x++) {
      const path = [...above, x];
      const slopes = { A: 0, B: 1, C: -1 };
      const refuser = Object.keys(slopes).find((name) => above.some((it, row) => it - x === slopes[name] * (y - row)));
      note("try", path);
      note(refuser ? "reject" : "place", path, refuser);
      if (refuser) continue;
      search(path);
      note("remove", path);
    }
  };
  search([]);
  return trace;
}

const solutionsBySize = [];

export function plainCompletions({ n, queens = [], blocks = [], diagonals = [] }) {
  return (solutionsBySize[n] ??= plainSolutions(n)).filter(
    (board) =>
      queens.every(([row, column]) => board[row] === column) &&
      blocks.every(([row, column]) => board[row] !== column) &&
      diagonals.every(([value, kind]) => board.every((x, y) => value !== (kind === 1 ? y + x : y - x + n - 1))),
  );
}

export function isPlainlySolved(columns) {
  const board = [...columns];
  const isAllDifferent = (line) => new Set(board.map(line)).size === board.length;
  const isOnBoard = board.every((x) => x >= 0 && x < board.length);
  return isOnBoard && [(x) => x, (x, y) => x + y, (x, y) => x - y].every(isAllDifferent);
}

/** The events of a tree search, straight from its definition. Queens are [row, column]. */
export function plainTreeEvents(n, strategy) {
  const indices = [...Array(n).keys()];
  const events = [];
  const search = (queens) => {
    const isFree = (y, x) =>
      queens.every(([row, column]) => column !== x && Math.abs(column - x) !== Math.abs(row - y));
    const empty = indices
      .filter((y) => !queens.some(([row]) => row === y))
      .map((y) => ({ y, free: indices.filter((x) => isFree(y, x)) }));
    if (empty.length === 0) return void events.push({ ...events.at(-1), event: "solution" });
    if (strategy !== "backtracking" && empty.some(({ free }) => free.length === 0)) return;
    const { y, free } = strategy === "mrv" ? empty.toSorted((a, b) => a.free.length - b.free.length)[0] : empty[0];
    for (const x of free) {
      events.push({ event: "place", row: y, column: x });
      search([...queens, [y, x]]);
      events.push({ event: "remove", row: y, column: x });
    }
  };
  search([]);
  return events;
}

export function plainAttackingPairs(columns) {
  return columns.flatMap((x, y) =>
    columns.slice(0, y).filter((other, row) => other === x || Math.abs(other - x) === y - row),
  ).length;
}

/**
 * The solutions in which bit r of `rowSet` says whether row r's queen is on a square with an even row + column. Each
 * colour's placements are tallied by their columns, and the tallies that share out the columns are multiplied.
 * `whiteSets` may limit white to some sets of the even columns and of the odd ones, each with a bit for every other column.
 */
export function plainRowSetCount(n, rowSet, whiteSets) {
  const widths = [Math.ceil(n / 2), Math.floor(n / 2)];
  const white = whiteSets ?? widths.map((width, side) => setsOf(width, bitsIn(rowSet & (0x55555555 << side))));
  const black = white.map((sets, side) => sets.map((set) => set ^ (2 ** widths[side] - 1)));
  const whiteTable = plainColourTable(n, rowSet, 0, white);
  const blackTable = plainColourTable(n, rowSet ^ (2 ** n - 1), 1, black);
  return whiteTable.reduce((sum, count, cell) => sum + BigInt(count * blackTable[cell]), 0n);
}

const bitsIn = (set) => set.toString(2).replaceAll("0", "").length;
const setsOf = (width, size) => [...Array(2 ** width).keys()].filter((set) => bitsIn(set) === size);

/** For each set of even columns and each of odd ones: the placements on these rows where (row + column) % 2 is `parity`. */
function plainColourTable(n, rows, parity, [evenSets, oddSets]) {
  const table = new Uint32Array(evenSets.length * oddSets.length);
  const [even, odd] = [evenSets, oddSets].map((sets) => {
    const places = new Int32Array(2 ** Math.ceil(n / 2)).fill(-1);
    const isPart = new Uint8Array(places.length).fill(1, 0, 1);
    for (const [place, set] of sets.entries()) {
      places[set] = place;
      for (let part = set; part > 0; part = (part - 1) & set) isPart[part] = 1;
    }
    return { places, isPart };
  });
  const place = (row, evens, odds, open, rising, falling) => {
    if (row === n) {
      if (even.places[evens] >= 0 && odd.places[odds] >= 0)
        table[even.places[evens] * oddSets.length + odd.places[odds]]++;
      return;
    }
    if (((rows >> row) & 1) === 0) return place(row + 1, evens, odds, open, rising >> 1, falling << 1);
    const isEven = (row + parity) % 2 === 0;
    for (let free = open & (isEven ? 0x15555555 : 0x2aaaaaaa) & ~(rising | falling); free !== 0; free &= free - 1) {
      const queen = free & -free;
      const bit = 1 << ((31 - Math.clz32(queen)) >> 1);
      const nextEvens = isEven ? evens | bit : evens;
      const nextOdds = isEven ? odds : odds | bit;
      if (even.isPart[nextEvens] && odd.isPart[nextOdds])
        place(row + 1, nextEvens, nextOdds, open ^ queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
  };
  place(0, 0, 0, 2 ** n - 1, 0, 0);
  return table;
}
