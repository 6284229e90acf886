/** The page's whole state, as in `#/solutions?n=18`. Values are as typed, so each reader checks its own. */
export interface Address {
  readonly view: View;
  readonly values: Readonly<Record<string, string | undefined>>;
}

export const VIEWS = ["solutions", "compare"] as const;
export type View = (typeof VIEWS)[number];

export const DEFAULT_SIZE = "8";

export function parseAddress(hash: string): Address {
  const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return {
    view: VIEWS.find((view) => view === path.toLowerCase()) ?? VIEWS[0],
    values: Object.fromEntries(new URLSearchParams(query)),
  };
}

export function formatAddress({ view, values }: Address): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = String(new URLSearchParams(given)).replaceAll("%2C", ",");
  return query === "" ? `#/${view}` : `#/${view}?${query}`;
}
