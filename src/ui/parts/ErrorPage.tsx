import type { JSX } from 'preact';
import { useStrings } from '../services.ts';
import { Page } from './Page.tsx';

interface Props {
  title?: string;
  message: string;
  /** For a failure that may pass. */
  onRetry?(): void;
}

/** A page that says why an address leads nowhere, and leads on. */
export function ErrorPage({ title, message, onRetry }: Props): JSX.Element {
  const { notFound, nav, list } = useStrings();
  return (
    <Page title={title ?? notFound.title}>
      <p role="alert" key={message}>
        {message}
      </p>
      <div class="actions">
        <a class={onRetry ? 'button' : 'button primary'} href="/">
          {nav.menu}
        </a>
        {onRetry && (
          <button type="button" class="button primary" data-once onClick={onRetry}>
            {list.retry}
          </button>
        )}
      </div>
    </Page>
  );
}

export function NotFound({ what }: { what: 'page' | 'deal' }): JSX.Element {
  return <ErrorPage message={useStrings().notFound[what]} />;
}
