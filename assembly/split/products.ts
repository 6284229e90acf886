/** A term is two u32: the offset of a cell in the first table, and of its partner in the second. */
const TERM_BYTES = 8;

/** Adds up the products of the cells that the terms name. Each counts solutions, so 64 bits do. */
export function sumProducts(terms: usize, count: i32, first: usize, second: usize): u64 {
  let sum: u64 = 0;
  for (let term = terms, end = terms + count * TERM_BYTES; term < end; term += TERM_BYTES) {
    sum += u64(load<u32>(first + load<u32>(term))) * u64(load<u32>(second + load<u32>(term, 4)));
  }
  return sum;
}
