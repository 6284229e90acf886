/** A cell of a sheet that stays text: a spreadsheet would run what starts like a formula. */
export function textCell(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}
