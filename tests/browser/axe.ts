import AxeBuilder from '@axe-core/playwright';

/** What axe finds wrong with a page, a line each. `rules` turns on those that are off by default. */
export async function violationsIn(page, rules = {}) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules, resultTypes: ['violations'] })
    // The app has no frames, and the other mode opens a second page for every check.
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}
