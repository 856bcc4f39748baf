/** The games that Me lists, without the statistics' rows for each kind of game. */
export const historyRows = (page) => page.locator('.panel:not(.statistics) .win-list li');
