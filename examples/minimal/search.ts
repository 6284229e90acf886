// The search in TypeScript. It is assembly/search.ts, line for line, with other types.

const MAX_N = 16;

// A cell of A, B or C is 1 while a queen attacks its line.
const A = new Uint8Array(3 * MAX_N - 2); // columns
const B = new Uint8Array(3 * MAX_N - 2); // diagonals that rise to the right
const C = new Uint8Array(3 * MAX_N - 2); // diagonals that fall to the right
const H = new Uint8Array(MAX_N); // H[y] is the column of the queen in row y

/** The first solutions, one after another, with a byte for each row. */
export let batch = new Uint8Array(0);
let found = 0;

/** Counts the solutions for an n × n board, and keeps the first `batchSize` of them. */
export function count(n: number, batchSize: number): number {
  if (n < 1 || n > MAX_N) throw new RangeError("n is out of range");
  batch = new Uint8Array(n * batchSize);
  found = 0;
  fillRow(0, n);
  return found;
}

function fillRow(y: number, n: number): void {
  if (y === n) {
    if (found * n < batch.length) for (let row = 0; row < n; row++) batch[found * n + row] = H[row];
    found++;
    return;
  }
  for (let x = 0; x < n; x++) {
    if (A[x + n - 1] || B[x + y + n - 1] || C[x - y + n - 1]) continue;
    H[y] = x;
    mark(x, y, n, 1);
    fillRow(y + 1, n);
    mark(x, y, n, 0);
  }
}

function mark(x: number, y: number, n: number, value: number): void {
  A[x + n - 1] = value;
  B[x + y + n - 1] = value;
  C[x - y + n - 1] = value;
}
