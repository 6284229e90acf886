// Random numbers from a seed. Links and commands carry seeds, so the numbers of a seed must never change.

import { type Range, checkWholeNumber, message, parseWholeNumber } from "../text/index.js";

const SEEDS: Range = { name: message("the_seed"), min: 0n, max: BigInt(Number.MAX_SAFE_INTEGER) };
/** Near seeds give near numbers at first, so these many are thrown away. */
const MIXING_ROUNDS = 15;

export function parseSeed(text: string): number {
  return Number(parseWholeNumber(text, SEEDS));
}

export function checkSeed(seed: number): void {
  checkWholeNumber(seed, SEEDS);
}

/** Chris Doty-Humphrey's small fast counting generator, in 32 bits. */
export class Random {
  private a = 0;
  private b: number;
  private c: number;
  private counter = 1;

  constructor(seed: number) {
    this.b = seed | 0;
    this.c = Math.floor(seed / 2 ** 32);
    for (let round = 0; round < MIXING_ROUNDS; round++) this.word();
  }

  /** From 0 up to, but not including, a bound of at most 2^32. Each is as likely. */
  below(bound: number): number {
    const even = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const word = this.word();
      if (word < even) return word % bound;
    }
  }

  /** So many different numbers below the bound (all, if there are fewer), in order. Each set is as likely. */
  subset(size: number, bound: bigint): bigint[] {
    // Floyd's method: one draw for each, however close the size is to the bound.
    const chosen = new Set<bigint>();
    for (let top = bound > size ? bound - BigInt(size) : 0n; top < bound; top++) {
      const drawn = this.bigBelow(top + 1n);
      chosen.add(chosen.has(drawn) ? top : drawn);
    }
    return [...chosen].toSorted((a, b) => (a < b ? -1 : 1));
  }

  among<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }

  private bigBelow(bound: bigint): bigint {
    const bits = bound.toString(2).length;
    for (;;) {
      let drawn = 0n;
      for (let have = 0; have < bits; have += 32) drawn = (drawn << 32n) | BigInt(this.word());
      drawn = BigInt.asUintN(bits, drawn);
      if (drawn < bound) return drawn;
    }
  }

  private word(): number {
    const { a, b, c, counter } = this;
    const word = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  }
}
