/** Counts the new names that each network has brought in the last minute. */

const WINDOW_MS = 60_000;
const MOST_NEW_NAMES = 20;

const FORGET_OLD = `DELETE FROM new_names WHERE arrived_at <= @arrivedAt - ${WINDOW_MS}`;

/** Takes `@network` and `@arrivedAt`. `owners` selects the `owner` that a request brings, if any. */
export function countNewName(owners: string): string[] {
  return [
    FORGET_OLD,
    `INSERT INTO new_names (network, arrived_at, names)
     SELECT @network, @arrivedAt, 1 FROM (${owners}) AS brought
     WHERE NOT EXISTS (SELECT * FROM wins WHERE name_key = brought.owner)
       AND NOT EXISTS (SELECT * FROM held_names WHERE owner = brought.owner AND subject != owner)
     ON CONFLICT DO UPDATE SET names = names + 1`,
  ];
}

export const IS_FLOODING = `(
  SELECT total(names) > ${MOST_NEW_NAMES}
  FROM (SELECT names FROM new_names WHERE network = @network LIMIT ${MOST_NEW_NAMES + 1})
)`;
