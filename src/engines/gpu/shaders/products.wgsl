// Adds up the products of two tables' cells. WGSL has no 64-bit integers, so a sum is a low and a high word.

struct Product {
  // Where the two tables begin, in cells.
  tables: vec2u,
  firstTerm: u32,
  termCount: u32,
  // Its place among the sums.
  sum: u32,
}

const THREADS = 64u;
const TERMS_PER_THREAD = 256u;

@group(0) @binding(0) var<storage> products: array<Product>;
// The byte offsets of a cell in each table.
@group(0) @binding(1) var<storage> terms: array<vec2u>;
@group(0) @binding(2) var<storage> cells: array<u32>;
@group(0) @binding(3) var<storage, read_write> sums: array<atomic<u32>>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let product = products[group.y];
  let first = group.x * THREADS * TERMS_PER_THREAD;
  var sum = vec2u();
  for (var term = first + thread; term < min(product.termCount, first + THREADS * TERMS_PER_THREAD); term += THREADS) {
    let at = product.tables + terms[product.firstTerm + term] / 4u;
    sum = add(sum, multiply(cells[at.x], cells[at.y]));
  }
  if (any(sum != vec2u())) {
    let carry = u32(atomicAdd(&sums[2u * product.sum], sum.x) > ~sum.x);
    atomicAdd(&sums[2u * product.sum + 1u], sum.y + carry);
  }
}

fn add(a: vec2u, b: vec2u) -> vec2u {
  return a + b + vec2u(0u, u32(a.x > ~b.x));
}

fn multiply(a: u32, b: u32) -> vec2u {
  let x = vec2u(a & 0xffffu, a >> 16u);
  let y = vec2u(b & 0xffffu, b >> 16u);
  let crossed = x * y.yx;
  return add(add(x * y, vec2u(crossed.x << 16u, crossed.x >> 16u)), vec2u(crossed.y << 16u, crossed.y >> 16u));
}
