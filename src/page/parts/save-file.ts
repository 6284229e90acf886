/** The browser starts reading a little after the click, so the address must outlive it. */
const ADDRESS_LIFE_MS = 60_000;

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

export function saveText(name: string, text: string, type = "application/json"): void {
  saveFile(name, new Blob([text], { type }));
}
