// The sums of a checkpoint, without who counted them.

export const sumsIn = ({ done }) => done.map(({ from, to, sum }) => ({ from, to, sum }));

/** Sums that nobody is recorded for, to put in a checkpoint. */
export const unsigned = (sums) => sums.map((summed) => ({ ...summed, by: [] }));
