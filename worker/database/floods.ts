/** Counts the new names that each network has brought in the last minute. All take `senderValues`. */

const WINDOW_MS = 60_000;
export const MOST_NEW_NAMES = 20;

/** Exact only near the limit, so that requests which cannot reach it do not conflict. */
export const NEW_NAMES = `(
  SELECT max(${MOST_NEW_NAMES - 1}, min(${MOST_NEW_NAMES + 1}, total(names))) FROM (
    SELECT names FROM new_names WHERE network = @network AND arrived_at > @now - ${WINDOW_MS}
    LIMIT ${MOST_NEW_NAMES + 1}
  )
)`;

export const COUNT_NEW_NAME = `
  INSERT INTO new_names (network, arrived_at, names) VALUES (@network, @now, 1)
  ON CONFLICT DO UPDATE SET names = names + 1`;

export const FORGET_OLD_NAMES = `DELETE FROM new_names WHERE arrived_at <= @now - ${WINDOW_MS}`;
