/**
 * When the focused control is removed or disabled, gives the focus to the part of the page that held it. That is safer
 * than another control: a second press of Enter must not cancel what the first one started.
 */
export function keepFocusWithin(root: Element): void {
  let path: readonly EventTarget[] = [];
  root.addEventListener("focusin", (event) => (path = event.composedPath()));
  new MutationObserver(() => {
    const [last, ...around] = path.filter((target) => target instanceof Element);
    const isLost = last && (!last.isConnected || last.matches(":disabled"));
    if (!isLost || ![document.body, last].includes(document.activeElement!)) return;
    const heir = around.find((part) => part.isConnected && part.matches("section, header, main")) as HTMLElement;
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
}
