/** The tags whose tests are left out of this run, which scripts/test.js decides. */
export const SKIPPED = (process.env.QUEENS_SKIP ?? "").split(",");
