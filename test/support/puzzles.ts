import * as fc from "fast-check";

/** Small puzzles, loose and tight, with and without solutions. */
export const puzzles = (min = 1, max = 10) =>
  fc.integer({ min, max }).chain((n) => {
    const square = fc.tuple(fc.nat(n - 1), fc.nat(n - 1));
    return fc.record({
      n: fc.constant(n),
      queens: fc.oneof(fc.constant([]), fc.array(square, { maxLength: 3 })),
      blocks: fc.array(square, { maxLength: Math.ceil((n * n) / 3) }),
      diagonals: fc.array(fc.tuple(fc.nat(2 * n - 2), fc.nat(1)), { maxLength: 2 }),
    });
  });
