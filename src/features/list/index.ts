// Solutions in order: streams, pages, files, and the way between a solution and its number.

export { batch, batchAfter, batchBefore } from "./batches.js";
export { type ColumnCounts, type SquareCounter, countByColumn } from "./by-column.js";
export { atAnySize } from "./completions.js";
export { MAX_MEMORY_BYTES, measureLargeList, writeListFile } from "./file/write.js";
export { type ListLength, type ListRequest, list, listLength, listTotal } from "./list.js";
export { rank, rankCost } from "./numbering/rank.js";
export { SolutionIndex } from "./numbering/solution-index.js";
export { type Page, type PageRequest, pageAt } from "./pages.js";
export { SAMPLE_SIZES, sample } from "./sample.js";
export { type Target, numberAt, parseNumber, parseTarget } from "./target.js";
