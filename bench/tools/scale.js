// With --tiny, a section only shows that it still runs and that its answers are right.

export const isTiny = process.argv.includes("--tiny");

export const sized = (full, tiny) => (isTiny ? tiny : full);
