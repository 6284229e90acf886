const MOVES: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** A group's `keydown` handler: the group is one stop of Tab, and the arrow keys move among its items. */
export function moveFocus(event: KeyboardEvent): void {
  const move = MOVES[event.key];
  if (move === undefined) return;
  event.preventDefault();
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[tabindex]")];
  const index = items.indexOf(event.target as HTMLElement) + move;
  items[Math.max(0, Math.min(items.length - 1, index))]?.focus();
}
