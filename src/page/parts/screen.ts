export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Calls `redraw` when the element's size or the colour scheme changes. Gives the function that stops it. */
export function onAppearanceChange(element: Element, redraw: () => void): () => void {
  const observer = new ResizeObserver(redraw);
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  observer.observe(element);
  scheme.addEventListener("change", redraw);
  return () => {
    observer.disconnect();
    scheme.removeEventListener("change", redraw);
  };
}
