export type Search = Record<string, string | boolean | string[] | undefined>;

/** An address with those of the values that are set. A list repeats its name. */
export function withSearch(path: string, values: Search): string {
  const pairs = Object.entries(values).flatMap(([name, given]) =>
    [given].flat().flatMap((value) => (value ? [[name, String(value)]] : [])),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}
