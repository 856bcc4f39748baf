import type { JSX } from 'preact';
import { useServices, useStrings } from '../services.ts';
import { Icon } from './Icon.tsx';

const TABS = {
  play: {
    path: '/',
    icon: 'M12 3C8 8 4 10 4 14a4 4 0 0 0 8 1 4 4 0 0 0 8-1c0-4-4-6-8-11m0 12v6m-3 0h6',
  },
  today: { path: '/today', icon: 'M4 6h16v14H4zM4 10h16M8 3v4m8-4v4m-7 8 2 2 4-4' },
  leaders: { path: '/tables', icon: 'M3 20h18M4 20v-8h5m0 8V5h6v15m0-5h5v5' },
  me: { path: '/me', icon: 'M12 4a4 4 0 1 0 .01 0M4 21c0-8 16-8 16 0' },
};

export type Tab = keyof typeof TABS;

/** A relaxed player is not shown the way to the leaderboards. */
export function TabBar({ current }: { current: Tab }): JSX.Element {
  const { relaxed } = useServices().settings.current.value;
  const { nav } = useStrings();
  const tabs = (Object.keys(TABS) as Tab[]).filter(
    (tab) => tab !== 'leaders' || tab === current || !relaxed,
  );
  return (
    <nav class="tabs" aria-label={nav.menu}>
      {tabs.map((tab) => (
        <a
          key={tab}
          href={TABS[tab].path}
          aria-current={tab === current ? 'page' : undefined}
          // Back from any tab then leads to Play, and not through the others.
          data-replace={(current !== 'play' && tab !== 'play') || undefined}
        >
          <Icon path={TABS[tab].icon} />
          {nav.tabs[tab]}
        </a>
      ))}
    </nav>
  );
}
