/** The oldest browsers that the app runs in. The bundler and the check of the CSS both read this. */
export const OLDEST_BROWSERS = { safari: '15.4', chrome: '111', firefox: '115' };

/** The same, for Vite. Safari on iOS needs prefixes that a Mac's does not. */
export const BUILD_TARGET = Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map(
  ([browser, version]) => browser + version,
);
