// The entries of a P list, with a type for each length. A function that is generic over these is
// compiled once for each, with the length as a constant, so its lookups unroll.

@unmanaged
export class Entry1 {
  slot: u16;
  pair1: u16;
}
@unmanaged
export class Entry2 extends Entry1 {
  pair2: u16;
}
@unmanaged
export class Entry3 extends Entry2 {
  pair3: u16;
}
@unmanaged
export class Entry4 extends Entry3 {
  pair4: u16;
}
@unmanaged
export class Entry5 extends Entry4 {
  pair5: u16;
}
@unmanaged
export class Entry6 extends Entry5 {
  pair6: u16;
}
@unmanaged
export class Entry7 extends Entry6 {
  pair7: u16;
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
