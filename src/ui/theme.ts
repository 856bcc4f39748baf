import { effect, signal } from '@preact/signals';
import type { Settings } from '../play/preferences/settings.ts';

/** Puts the settings that CSS acts on onto the root element, and keeps them there. */
export function watchTheme(settings: Settings): void {
  const query = matchMedia('(prefers-color-scheme: dark)');
  const prefersDark = signal(query.matches);
  query.addEventListener('change', () => {
    prefersDark.value = query.matches;
  });
  effect(() => {
    const { theme, back, table, leftHanded, dimBlocked } = settings.current.value;
    const root = document.documentElement;
    root.dataset.theme = theme === 'auto' ? (prefersDark.value ? 'dark' : 'light') : theme;
    root.dataset.back = back;
    root.dataset.table = table;
    root.classList.toggle('undimmed', !dimBlocked);
    root.classList.toggle('left-handed', leftHanded);
    const edge = getComputedStyle(root).getPropertyValue('--felt-edge');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', edge);
  });
}
