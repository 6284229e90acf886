/** The name that `given` is one edit or one swap away from. */
export function nearMissOf(given: string, names: readonly string[]): string | undefined {
  return names.find((name) => name !== given && isOneEditApart(given, name));
}

function isOneEditApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  const restsAgree = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  return restsAgree(1, 1) || restsAgree(1, 0) || restsAgree(0, 1) || (isSwap && restsAgree(2, 2));
}
