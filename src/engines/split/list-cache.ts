import type { Block, Kernel } from "../kernel.js";

/** A tile turns over at most two shapes for each queen of a class, or four in a balanced layer. */
const MAX_SHAPES = 32;
/** A stripe has four caches. Up to n = 24 this holds all the lists of a tile. */
const MAX_BYTES = 96 * 2 ** 20;

/** The lists of the row shapes that were used last. */
export class ListCache {
  private readonly kernel: Kernel;
  private readonly build: (rows: number) => Block[];
  /** Ordered from the least recently used. */
  private readonly lists = new Map<number, Block[]>();
  private bytes = 0;

  constructor(kernel: Kernel, build: (rows: number) => Block[]) {
    this.kernel = kernel;
    this.build = build;
  }

  /** The lists stay valid until the next call. */
  get(rows: number): Block[] {
    let lists = this.lists.get(rows);
    if (lists) {
      this.lists.delete(rows);
    } else {
      this.dropWhile(() => this.lists.size >= MAX_SHAPES || this.bytes > MAX_BYTES);
      lists = this.build(rows);
      for (const list of lists) this.bytes += list.bytes;
    }
    this.lists.set(rows, lists);
    return lists;
  }

  release(): void {
    this.dropWhile(() => true);
  }

  private dropWhile(isFull: () => boolean): void {
    for (const [rows, lists] of this.lists) {
      if (!isFull()) return;
      this.lists.delete(rows);
      for (const list of lists) {
        this.bytes -= list.bytes;
        this.kernel.release(list);
      }
    }
  }
}
