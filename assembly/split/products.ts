// A term is two u32: a cell of the first table, and its partner in the second.

const TERM_BYTES = 8;

/** Turns the terms' offsets into pointers, once for all the sums of a stripe. */
export function bindTerms(terms: usize, bytes: usize, first: usize, second: usize): void {
  for (let term = terms; term < terms + bytes; term += TERM_BYTES) {
    store<usize>(term, first + load<u32>(term));
    store<usize>(term, second + load<u32>(term, 4), 4);
  }
}

/** Adds up the terms' products. Each counts solutions, so 64 bits hold the sum. */
export function sumProducts(term: usize, bytes: usize): u64 {
  const end = term + bytes;
  let sum: u64 = 0;
  for (; term + 4 * TERM_BYTES <= end; term += 4 * TERM_BYTES) {
    sum += product(term) + product(term + TERM_BYTES) + product(term + 2 * TERM_BYTES) + product(term + 3 * TERM_BYTES);
  }
  for (; term < end; term += TERM_BYTES) sum += product(term);
  return sum;
}

// @ts-ignore: decorator
@inline
function product(term: usize): u64 {
  return u64(load<u32>(load<usize>(term))) * u64(load<u32>(load<usize>(term, 4)));
}
