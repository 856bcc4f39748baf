import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useServices, useStrings } from '../services.ts';
import { ICONS, Icon } from './Icon.tsx';

/** The frame of every screen that is read rather than played. */
export function Page({
  title,
  hasFilters,
  children,
}: {
  title: string;
  /** They go beside the rest on a phone held sideways. */
  hasFilters?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { router } = useServices();
  const { nav } = useStrings();
  useLayoutEffect(() => {
    document.title = `${title} · Solitaire TH`;
    return () => {
      document.title = 'Solitaire TH';
    };
  }, [title]);
  return (
    <main class={hasFilters ? 'page with-filters' : 'page'} tabIndex={-1}>
      <header class="bar">
        <button
          type="button"
          class="round go-back"
          aria-label={nav.back}
          onClick={() => router.back()}
        >
          <Icon path={ICONS.back} />
        </button>
        <h1 key={title}>{title}</h1>
        <a class="round" href="/" aria-label={nav.menu}>
          <Icon path={ICONS.menu} />
        </a>
      </header>
      <div class="panel">{children}</div>
    </main>
  );
}
