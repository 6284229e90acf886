import { parseSize } from "../board/index.js";
import { type Address, DEFAULT_SIZE, MAX_DRAWN_SIZE, POSITION_NAMES, SIZE_BOUND_NAMES, without } from "./address.js";
import { attempt } from "./attempt.js";

/** The last position at each size, so that a change of size loses none. */
export class KeptPositions {
  private readonly positions = new Map<number | undefined, Address["values"]>();
  private n?: number;

  note(values: Address["values"]): void {
    this.n = sizeIn(values.n ?? DEFAULT_SIZE);
    if (this.n) this.positions.set(this.n, Object.fromEntries(POSITION_NAMES.map((name) => [name, values[name]])));
  }

  /** The changes that take the address to this size: what belonged to another goes, and its own position comes back. */
  changesFor(text: string): Address["values"] {
    const n = sizeIn(text);
    return n && n === this.n ? { n: text } : { n: text, ...without(SIZE_BOUND_NAMES), ...this.positions.get(n) };
  }
}

function sizeIn(text: string): number | undefined {
  return attempt(() => parseSize(text, MAX_DRAWN_SIZE)).value;
}
