/** How long the object URL lives, as the browser starts reading it a little after the click. */
const URL_LIFE_MS = 60_000;

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
}

export function saveText(name: string, text: string, type = "application/json"): void {
  saveFile(name, new Blob([text], { type }));
}
