export const SLOWDOWN = 4;

export const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function summary(values) {
  const [median, p95] = [0.5, 0.95].map((share) => percentile(values, share).toFixed(1));
  return `median ${median} ms, p95 ${p95} ms`;
}

export async function slowCpu(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return cdp;
}
