// Lengths as types. A function that is generic over them is compiled once for each, with the
// length as a constant: its lookups unroll, and their offsets go into the instructions.

/** A P entry: its slot, and one to seven pairs. */
@unmanaged export class Entry1 {
  slot: u16;
  pair1: u16;
}


@unmanaged export class Entry2 extends Entry1 {
  pair2: u16;
}


@unmanaged export class Entry3 extends Entry2 {
  pair3: u16;
}


@unmanaged export class Entry4 extends Entry3 {
  pair4: u16;
}


@unmanaged export class Entry5 extends Entry4 {
  pair5: u16;
}


@unmanaged export class Entry6 extends Entry5 {
  pair6: u16;
}


@unmanaged export class Entry7 extends Entry6 {
  pair7: u16;
}

/** A bitset of one to four vectors. */
@unmanaged export class Bitset1 {
  vector1: v128;
}


@unmanaged export class Bitset2 extends Bitset1 {
  vector2: v128;
}


@unmanaged export class Bitset3 extends Bitset2 {
  vector3: v128;
}


@unmanaged export class Bitset4 extends Bitset3 {
  vector4: v128;
}

export const ENTRY_PAIRS = 2;

// @ts-ignore: decorator
@inline
export function entryBytes(pairs: i32): i32 {
  return ENTRY_PAIRS + 2 * pairs;
}

// @ts-ignore: decorator
@inline
export function pairsOf<Entry>(): i32 {
  return (i32(offsetof<Entry>()) - ENTRY_PAIRS) / 2;
}

// @ts-ignore: decorator
@inline
export function vectorsOf<Bitset>(): i32 {
  return i32(offsetof<Bitset>() / sizeof<v128>());
}

/** The offset of a bitset's last vector. */
// @ts-ignore: decorator
@inline
export function lastVectorOf<Bitset>(): usize {
  return offsetof<Bitset>() - sizeof<v128>();
}
