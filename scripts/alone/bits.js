import { countBits } from "../../src/engines/backtrack/bits.ts";

export const count = (n) => countBits(-1 >>> (32 - n), 0, 0);
