// Tallies the pairs of a Q entry and a P entry that share no diagonal. A workgroup takes a block of 128
// Q entries, a bit each in a vec4u, and runs a span of P past it:
//
//   1. For each diagonal: the entries that use it. And the diagonals that all of them use.
//   2. For each placement of two of P's rows: the entries that neither queen attacks.
//   3. The sparse step: a P entry on one of the common diagonals fits none, and is not tested.
//   4. The rest AND one line for each two rows. The few bits that survive are added to the table.

struct Piece {
  pRows: vec2u,
  pRowCount: u32,
  pWidth: u32,
  qStart: u32,
  qCount: u32,
  pStart: u32,
  pCount: u32,
  // P's first row is this far below Q's.
  shift: i32,
  // In cells.
  panel: u32,
  lineCells: u32,
}

// As many lines as workgroup memory holds. Rows past them are settled by the last test, of whole entries.
override LINES: u32;
override IS_SPARSE: bool;
const BLOCK = 128u;
const OVERFLOW = 0u;
const TESTED = 1u;

@group(0) @binding(0) var<storage> pieces: array<Piece>;
@group(0) @binding(1) var<storage> entries: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> cells: array<atomic<u32>>;
@group(0) @binding(3) var<storage, read_write> notes: array<atomic<u32>>;

// An entry's diagonals as P sees them, and where its line of cells begins.
var<workgroup> block: array<vec4u, BLOCK>;
var<workgroup> users: array<atomic<u32>, 2 * DIAGONALS * 4>;
var<workgroup> notCommon: array<atomic<u32>, 2>;
var<workgroup> tested: atomic<u32>;
var<workgroup> lines: array<vec4u, LINES>;

@compute @workgroup_size(BLOCK)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let piece = pieces[group.y];
  if (group.x * BLOCK >= piece.qCount) { return; }
  let size = min(BLOCK, piece.qCount - group.x * BLOCK);
  if (thread < size) { addToBlock(piece, entries[piece.qStart + group.x * BLOCK + thread], thread); }
  workgroupBarrier();

  let present = firstBits(size);
  let linesPerPair = piece.pWidth * piece.pWidth;
  let pairs = min((piece.pRowCount + 1u) / 2u, LINES / max(1u, linesPerPair));
  for (var line = thread; line < pairs * linesPerPair; line += BLOCK) {
    let row = line / linesPerPair * 2u;
    lines[line] = present & ~(attackers(piece, row, line % piece.pWidth) | attackers(piece, row + 1u, line % linesPerPair / piece.pWidth));
  }
  workgroupBarrier();

  let inAll = select(vec2u(), ~vec2u(atomicLoad(&notCommon[0]), atomicLoad(&notCommon[1])) & vec2u(DIAGONAL_BITS), IS_SPARSE);
  var tests = 0u;
  // Picking 32 entries before testing any keeps the threads in step.
  for (var first = thread; first < piece.pCount; first += 32u * BLOCK) {
    var picked = 0u;
    for (var bit = 0u; bit < min(32u, (piece.pCount - first + BLOCK - 1u) / BLOCK); bit++) {
      picked |= u32(!clash(entries[piece.pStart + first + bit * BLOCK].xy, inAll)) << bit;
    }
    tests += countOneBits(picked);
    for (; picked != 0u; picked &= picked - 1u) {
      let p = entries[piece.pStart + first + firstTrailingBit(picked) * BLOCK];
      var fits = present;
      for (var pair = 0u; pair < pairs; pair++) {
        fits &= lines[pair * linesPerPair + ((select(p.z, p.w, pair >= 4u) >> ((pair & 3u) * 8u)) & 255u)];
      }
      if (any(fits != vec4u())) { tally(fits, p); }
    }
  }
  atomicAdd(&tested, tests);
  workgroupBarrier();
  if (thread == 0u) { addTests(atomicLoad(&tested)); }
}

fn addToBlock(piece: Piece, q: vec4u, index: u32) {
  let diagonals = vec2u(moved(q.x & DIAGONAL_BITS, -piece.shift - 1), moved(q.y, piece.shift));
  block[index] = vec4u(diagonals, piece.panel + slotOf(q) * piece.lineCells, 0u);
  for (var kind = 0u; kind < 2u; kind++) {
    atomicOr(&notCommon[kind], ~diagonals[kind]);
    for (var rest = diagonals[kind]; rest != 0u; rest &= rest - 1u) {
      atomicOr(&users[(kind * DIAGONALS + firstTrailingBit(rest)) * 4u + index / 32u], 1u << (index % 32u));
    }
  }
}

fn moved(diagonals: u32, places: i32) -> u32 {
  return select(diagonals >> u32(-places), diagonals << u32(places), places >= 0) & DIAGONAL_BITS;
}

fn firstBits(count: u32) -> vec4u {
  let bits = vec4u(clamp(vec4i(i32(count)) - vec4i(0, 32, 64, 96), vec4i(0), vec4i(32)));
  return select((vec4u(1u) << bits) - 1u, vec4u(0xffffffffu), bits == vec4u(32u));
}

// The entries of the block that attack a square of P's `index`-th row.
fn attackers(piece: Piece, index: u32, column: u32) -> vec4u {
  if (index >= piece.pRowCount) { return vec4u(); }
  let row = rowAt(piece.pRows, index);
  return usersOf(row + column) | usersOf(DIAGONALS + column + MIDDLE - row);
}

fn usersOf(diagonal: u32) -> vec4u {
  let at = diagonal * 4u;
  return vec4u(atomicLoad(&users[at]), atomicLoad(&users[at + 1u]), atomicLoad(&users[at + 2u]), atomicLoad(&users[at + 3u]));
}

fn clash(a: vec2u, b: vec2u) -> bool {
  return ((a.x & b.x) | (a.y & b.y)) != 0u;
}

fn tally(fits: vec4u, p: vec4u) {
  for (var word = 0u; word < 4u; word++) {
    for (var rest = fits[word]; rest != 0u; rest &= rest - 1u) {
      let q = block[word * 32u + firstTrailingBit(rest)];
      if (!clash(q.xy, p.xy) && atomicAdd(&cells[q.z + slotOf(p)], 1u) == 0xffffffffu) { atomicStore(&notes[OVERFLOW], 1u); }
    }
  }
}

fn addTests(count: u32) {
  if (atomicAdd(&notes[TESTED], count) > ~count) { atomicAdd(&notes[TESTED + 1u], 1u); }
}
