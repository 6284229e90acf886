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

/** Placements on the given rows and columns, on squares where (row + column) % 2 is `parity`. */
function plainColourCount(n, rows, columns, parity) {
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

/** Every column set of a stripe of the colour split, with its weight as docs/algorithms.md defines it. */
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
