// Inside a tab: every transaction and every request stops here until the household lets it go on.

const held = new Map();
let nextId = 0;

/** What has happened in this tab since it last reported. */
export const news = {
  steps: [],
  written: [],
  runs: [],
  remembered: [],
  granted: [],
  refused: [],
  told: [],
  finished: [],
};

/** Waits its turn, then gives the result of `work(order)`. */
export function step(description, work) {
  const id = nextId++;
  news.steps.push({ id, ...description });
  return new Promise((resolve) => held.set(id, { work, resolve }));
}

export async function release(order) {
  const { work, resolve } = held.get(order.step);
  held.delete(order.step);
  const result = work(order);
  resolve(result);
  // A failure is for the product's code to handle.
  await result.catch(() => {});
}
