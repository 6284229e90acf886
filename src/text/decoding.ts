/** UTF-8, unless the first two bytes are UTF-16's mark or a letter of ASCII in it. */
export function decoderFor([first, second]: Uint8Array): TextDecoder {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return new TextDecoder("utf-16le");
  return new TextDecoder((first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8");
}

/** Turns full-width and typographic forms into plain ones, and drops what cannot be seen. */
export function plainText(text: string): string {
  if (/^[\t-~]*$/.test(text)) return text;
  return text
    .normalize("NFKC")
    .replace(/[\p{Cf}\uFE0E\uFE0F]/gu, "")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−–]/g, "-")
    .replaceAll("、", ",")
    .replaceAll("【", "[")
    .replaceAll("】", "]");
}
