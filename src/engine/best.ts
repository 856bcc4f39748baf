/** The item with the highest positive score; the first of equals. Null if none is positive. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | null {
  let winner: T | null = null;
  let highest = 0;
  for (const item of items) {
    const value = score(item);
    if (value > highest) {
      winner = item;
      highest = value;
    }
  }
  return winner;
}
