export const PREFERS_DARK = '(prefers-color-scheme: dark)';

/** The settings that CSS acts on. The page passes them as stored, so any may be missing or wrong. */
type Look = Partial<Record<'theme' | 'back' | 'table' | 'leftHanded' | 'largePrint', unknown>>;

/** Puts them on the root element, and tints the browser's own bars to match. */
export function applyTheme({ theme, back, table, leftHanded, largePrint }: Look): void {
  const root = document.documentElement;
  const isDark = theme === 'dark' || (theme !== 'light' && matchMedia(PREFERS_DARK).matches);
  root.dataset.theme = isDark ? 'dark' : 'light';
  if (typeof back === 'string') root.dataset.back = back;
  if (typeof table === 'string') root.dataset.table = table;
  root.classList.toggle('large-print', largePrint === true);
  root.classList.toggle('left-handed', leftHanded === true);
  const edge = getComputedStyle(root).getPropertyValue('--felt-edge');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', edge);
}
