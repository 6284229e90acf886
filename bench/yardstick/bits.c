// Native yardstick: the search of bits-wasm (assembly/search/bits.ts), on one thread, with the same mirror half.
// Build: cc -O3 -march=native bits.c -o bits      Run: bits N   (1 <= N <= 32)
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint32_t u32;

static uint64_t countBits(u32 open, u32 rising, u32 falling) {
  uint64_t found = 0;
  for (u32 squares = open & ~(rising | falling); squares; squares &= squares - 1) {
    u32 queen = squares & -squares;
    u32 nextOpen = open ^ queen, nextRising = (rising | queen) >> 1, nextFalling = (falling | queen) << 1;
    if (nextOpen & ~(nextRising | nextFalling)) found += countBits(nextOpen, nextRising, nextFalling);
    else if (!nextOpen) found++;
  }
  return found;
}

// The solutions whose first queen off the middle column is left of it, twice.
static uint64_t countMirrored(int n, u32 open, u32 rising, u32 falling) {
  uint64_t found = !open;
  for (int column = 0; 2 * column < n; column++) {
    u32 queen = 1u << column;
    if (!(queen & open & ~(rising | falling))) continue;
    u32 nextRising = (rising | queen) >> 1, nextFalling = (falling | queen) << 1;
    if (2 * column == n - 1) found += countMirrored(n, open ^ queen, nextRising, nextFalling);
    else found += 2 * countBits(open ^ queen, nextRising, nextFalling);
  }
  return found;
}

int main(int argc, char **argv) {
  int n = argc == 2 ? atoi(argv[1]) : 0;
  if (n < 1 || n > 32) return fputs("usage: bits N   (1 <= N <= 32)\n", stderr), 2;
  printf("%llu\n", (unsigned long long)countMirrored(n, UINT32_MAX >> (32 - n), 0, 0));
}
