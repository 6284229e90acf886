/** JSON with counts as decimal strings: they pass 2^53, where JSON numbers lose digits. */
export function toJson(value: unknown, indent?: number): string {
  return `${JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item), indent)}\n`;
}
