// A time table worked out the slow way, sharing nothing with the Worker's queries.

export function inTableOrder(a, b) {
  return a.timeMs - b.timeMs || a.wonAt - b.wonAt || (a.seed < b.seed ? -1 : 1);
}

/** Each name's best among the wins that pass the filters. The wins must be in table order. */
export function bestsOf(wins, { region, serverOnly }) {
  const seen = new Set();
  return wins.filter(({ name, country, timing }) => {
    if ((region && country !== region) || (serverOnly && timing !== 'server')) return false;
    return !seen.has(name) && seen.add(name);
  });
}
