// Chooses which rows and columns of a board get a label.

/** The part of a board that is in sight: a square of `span` lines, from this corner. */
export interface Viewport {
  readonly left: number;
  readonly top: number;
  readonly span: number;
}

export function whole(n: number): Viewport {
  return { left: 0, top: 0, span: n };
}

/** One edge of a view. `first` is the number of the board's first line, and `most` labels fit along the edge. */
interface Edge {
  readonly start: number;
  readonly span: number;
  readonly first: number;
  readonly marked: readonly number[];
  readonly most: number;
}

/** The lines that get a label: the marked ones, and others at round steps where there is room. */
export function labelledLines({ start, span, first, marked, most }: Edge): number[] {
  const least = Math.max(1, span / most);
  const step = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(least))).find((it) => it >= least)!;
  const round = Array.from(
    { length: span / step + 2 },
    (_, index) => (Math.floor(start / step) + index) * step - first,
  );
  const shown: number[] = [];
  for (const line of [...marked, ...round]) {
    // A long label, or that of a thin line, would stick out past the board at the very end.
    const margin = marked.includes(line) || (line + first < 100 && span < 100) ? 0 : span / 12;
    const isInSight = line + 0.5 >= start + margin && line + 0.5 <= start + span - margin;
    if (isInSight && shown.every((other) => Math.abs(other - line) >= 0.75 * least)) shown.push(line);
  }
  return shown;
}
