// Checks the CSS against the oldest browsers. Biome lints all else, but its own rule passes
// anything that is over 30 months old.
import css from '@eslint/css';
import { getCompatibleVersions } from 'baseline-browser-mapping';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.js';

/** The rule goes by Baseline years, so this finds the last that the oldest browsers have whole. */
function lastWholeYear(targetYear = 2015) {
  const next = getCompatibleVersions({ targetYear: targetYear + 1, suppressWarnings: true });
  const isBeyond = next.some(
    ({ browser, version }) => Number(version) > Number(OLDEST_BROWSERS[browser] ?? version),
  );
  return isBeyond ? targetYear : lastWholeYear(targetYear + 1);
}

/** Later than that year, yet in each of the oldest browsers, by MDN's tables. */
const IN_ALL = {
  properties: [
    'accent-color',
    'appearance',
    'color-scheme',
    'contain',
    'outline',
    'rotate',
    'scale',
    'translate',
  ],
  values: { 'align-self': ['end'], 'overflow-wrap': ['anywhere'] },
  selectors: ['backdrop', 'focus-visible'],
  units: ['dvh'],
};

const PREFIXED_BY_THE_BUILD = ['hyphens', 'text-size-adjust', 'user-select'];

/** Missing from one of them, which does no harm. */
const HARMLESS = {
  properties: [
    // A browser without it never forces colours.
    'forced-color-adjust',
    // The table's `touch-action` already stops a pull to refresh.
    'overscroll-behavior',
    // The scroll bar has its usual width.
    'scrollbar-width',
  ],
  // Safari styles only a marker's colour and size, which is enough.
  selectors: ['marker'],
  mediaConditions: ['forced-colors'],
};

const options = {
  available: lastWholeYear(),
  allowProperties: [...IN_ALL.properties, ...PREFIXED_BY_THE_BUILD, ...HARMLESS.properties],
  allowPropertyValues: IN_ALL.values,
  allowSelectors: [...IN_ALL.selectors, ...HARMLESS.selectors],
  allowUnits: IN_ALL.units,
  allowMediaConditions: HARMLESS.mediaConditions,
};

export default [
  {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: { 'css/use-baseline': ['error', options] },
  },
];
