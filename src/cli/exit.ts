/** `fault` is for an answer that is no good: `check` found one, or `solve` gave up. */
export const EXIT = { answered: 0, fault: 1, badInput: 2, failed: 3, interrupted: 130 } as const;
