import { badInput } from "../../text/index.js";

const MAX_DISTINCT_BOARDS = 20_000_000;
/** The limit on the queens of all boards together, which bounds the memory where boards are large. */
const MAX_QUEENS = 400_000_000;
const BLOCK_QUEENS = 2 ** 20;

type Cells = Uint8Array | Uint32Array;

/** Solutions of one size, each with the line where it first stood. A Map of strings would take five times the memory. */
export class BoardSet {
  size = 0;
  private readonly n: number;
  private readonly perBlock: number;
  private readonly blocks: { cells: Cells; lines: Float64Array }[] = [];
  /** Open addressing: a board's index plus 1, or 0. */
  private slots = new Uint32Array(16);

  constructor(n: number) {
    this.n = n;
    this.perBlock = Math.ceil(BLOCK_QUEENS / Math.max(n, 16));
  }

  has(board: ArrayLike<number>): boolean {
    return this.slots[this.slotOf(board)] !== 0;
  }

  /** Returns the earlier line, if the board is there already. */
  add(board: Uint32Array, line: number): number | undefined {
    const { n, perBlock, size } = this;
    const slot = this.slotOf(board);
    const known = this.slots[slot] - 1;
    if (known >= 0) return this.blocks[Math.floor(known / perBlock)].lines[known % perBlock];
    if (size >= MAX_DISTINCT_BOARDS || (size + 1) * n > MAX_QUEENS) {
      throw badInput("check_too_many", { line });
    }
    if (size % perBlock === 0) {
      this.blocks.push({
        cells: new (n <= 256 ? Uint8Array : Uint32Array)(perBlock * n),
        lines: new Float64Array(perBlock),
      });
    }
    const { cells, lines } = this.blocks.at(-1)!;
    cells.set(board, (size % perBlock) * n);
    lines[size % perBlock] = line;
    this.slots[slot] = ++this.size;
    if (2 * this.size > this.slots.length) this.grow();
    return undefined;
  }

  at(index: number): Cells {
    const start = (index % this.perBlock) * this.n;
    return this.blocks[Math.floor(index / this.perBlock)].cells.subarray(start, start + this.n);
  }

  private grow(): void {
    this.slots = new Uint32Array(2 * this.slots.length);
    for (let index = 0; index < this.size; index++) this.slots[this.slotOf(this.at(index))] = index + 1;
  }

  private slotOf(board: ArrayLike<number>): number {
    const { n, slots, perBlock } = this;
    let hash = 0;
    for (let row = 0; row < n; row++) hash = Math.imul(hash ^ (hash >>> 15) ^ board[row], 0x9e3779b1);
    for (let slot = hash ^ (hash >>> 16); ; slot++) {
      slot &= slots.length - 1;
      const index = slots[slot] - 1;
      if (index < 0) return slot;
      const { cells } = this.blocks[Math.floor(index / perBlock)];
      const start = (index % perBlock) * n;
      let row = 0;
      while (row < n && cells[start + row] === board[row]) row++;
      if (row === n) return slot;
    }
  }
}
