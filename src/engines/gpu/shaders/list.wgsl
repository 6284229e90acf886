// Finds a class's placements. A thread searches under one choice for the first three rows, so the
// entries come in the order of the search, and neighbours share their first queens. It runs twice:
// to count, and then, from the offsets that the counts give, to write.

struct Search {
  rows: vec2u,
  rowCount: u32,
  width: u32,
  // Where the slots of its column sets begin.
  slots: u32,
  // Its threads take these prefixes, and as many cells of `marks` from `firstMark`.
  firstPrefix: u32,
  prefixCount: u32,
  firstMark: u32,
}

override WRITES: bool;
const PREFIX_ROWS = 3u;
const NO_SLOT = 0xffffu;

@group(0) @binding(0) var<storage> searches: array<Search>;
@group(0) @binding(1) var<storage> slots: array<u32>;
@group(0) @binding(2) var<storage, read_write> marks: array<u32>;
@group(0) @binding(3) var<storage, read_write> entries: array<vec4u>;

@compute @workgroup_size(32)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let search = searches[id.y];
  if (id.x >= search.prefixCount) { return; }
  let width = search.width;
  let start = select(0u, marks[search.firstMark + id.x], WRITES);

  var allowed: array<u32, 15>;
  for (var depth = 0u; depth < search.rowCount; depth++) { allowed[depth] = (1u << width) - 1u; }
  var prefix = search.firstPrefix + id.x;
  for (var depth = min(PREFIX_ROWS, search.rowCount); depth > 0u; depth--) {
    allowed[depth - 1u] = 1u << (prefix % width);
    prefix /= width;
  }

  var untried: array<u32, 15>;
  var column: array<u32, 16>;
  var columns = 0u;
  var diagonals = vec2u();
  var depth = 0u;
  var found = 0u;
  untried[0] = allowed[0];
  loop {
    if (depth == search.rowCount) {
      let slot = slots[search.slots + columns];
      if (slot != NO_SLOT) {
        if (WRITES) { entries[start + found] = entryOf(diagonals, &column, search, slot); }
        found++;
      }
    }
    let advances = untried[depth] != 0u;
    if (advances) {
      column[depth] = firstTrailingBit(untried[depth]);
      untried[depth] &= untried[depth] - 1u;
    } else if (depth == 0u) {
      break;
    } else {
      depth--;
    }
    // The same step sets a queen and takes her back.
    let queen = 1u << column[depth];
    let row = rowAt(search.rows, depth);
    columns ^= queen;
    diagonals ^= vec2u(queen << row, queen << (MIDDLE - row));
    if (advances) {
      depth++;
      let next = rowAt(search.rows, depth);
      untried[depth] = allowed[depth] & ~(columns | (diagonals.x >> next) | (diagonals.y >> (MIDDLE - next)));
    }
  }
  if (!WRITES) { marks[search.firstMark + id.x] = found; }
}

fn entryOf(diagonals: vec2u, column: ptr<function, array<u32, 16>>, search: Search, slot: u32) -> vec4u {
  var pairs = vec2u(0u, (slot & 255u) << 24u);
  for (var pair = 0u; 2u * pair < search.rowCount; pair++) {
    pairs[pair >> 2u] |= ((*column)[2u * pair] + search.width * (*column)[2u * pair + 1u]) << ((pair & 3u) * 8u);
  }
  return vec4u(diagonals.x | ((slot >> 8u) << 28u), diagonals.y, pairs);
}
