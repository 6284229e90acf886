// A placement of one class, on a half-board of at most 14 by 14. The other shaders begin with this file.
//
//   x   │ slot's high 4 bits │ 0 │ 27 rising diagonals, bit i + j        │
//   y   │                    │   │ 27 falling diagonals, bit j − i + 13  │
//   z   │ pair 3 │ pair 2 │ pair 1 │ pair 0 │     a byte for two rows: first column + width × second
//   w   │ slot's low 8 bits │ pair 6 │ pair 5 │ pair 4 │
//
// The slot is the place of its column set along one side of a table.

const DIAGONALS = 27u;
const DIAGONAL_BITS = (1u << DIAGONALS) - 1u;
const MIDDLE = 13u;

fn slotOf(entry: vec4u) -> u32 {
  return (entry.w >> 24u) | ((entry.x >> 28u) << 8u);
}

// A list's rows are nibbles, in the order in which they are filled.
fn rowAt(rows: vec2u, index: u32) -> u32 {
  return (rows[index >> 3u] >> ((index & 7u) * 4u)) & 15u;
}
