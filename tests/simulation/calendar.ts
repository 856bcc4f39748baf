// Weeks and dates as the rules put them, worked out apart from the product's own calendar.

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

const GRACE_MS = 7 * DAY_MS;

/** The ISO week of an instant, and the last instant at which its table takes a win. */
export function weekAt(instantMs) {
  const date = new Date(instantMs);
  const monday = date.setUTCHours(0, 0, 0, 0) - ((date.getUTCDay() + 6) % 7) * DAY_MS;
  const thursday = new Date(monday + 3 * DAY_MS);
  const year = thursday.getUTCFullYear();
  const number = Math.floor((thursday - Date.UTC(year, 0, 1)) / (7 * DAY_MS)) + 1;
  return {
    name: `${year}-W${String(number).padStart(2, '0')}`,
    closesAt: monday + 7 * DAY_MS + GRACE_MS,
  };
}

/** A date ends last at UTC−12. */
export const dateClosesAt = (date) => Date.parse(`${date}T00:00-12:00`) + DAY_MS + GRACE_MS;
