// The frames of the screens that are read rather than played.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useStrings } from '../services.ts';
import { BackButton } from './BackButton.tsx';
import { Notice } from './Notice.tsx';
import { type Tab, TabBar } from './TabBar.tsx';

function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · Solitaire TH`;
    return () => {
      document.title = 'Solitaire TH';
    };
  }, [title]);
}

interface PageProps {
  title: string;
  /** Its parts lie on the table, and not on one panel. */
  isOpen?: boolean;
  children: ComponentChildren;
}

/** One that the player goes Back from. */
export function Page({ title, isOpen, children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <main class="page" tabIndex={-1}>
      <header class="bar">
        <BackButton />
        <h1 key={title}>{title}</h1>
      </header>
      {isOpen ? children : <div class="panel">{children}</div>}
      <Notice />
    </main>
  );
}

interface TabProps {
  tab: Tab;
  /** Beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function TabPage({ tab, aside, children }: TabProps): JSX.Element {
  const title = useStrings().nav.tabs[tab];
  useTitle(title);
  return (
    <main class={`page tabbed ${tab}`} tabIndex={-1}>
      <header class="bar">
        <h1>{title}</h1>
        {aside}
      </header>
      {children}
      <Notice />
      <TabBar current={tab} />
    </main>
  );
}
