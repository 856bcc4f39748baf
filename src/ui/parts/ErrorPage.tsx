import type { JSX } from 'preact';
import { useStrings } from '../services.ts';
import { Page } from './Page.tsx';

/** A page that says why an address leads nowhere, and leads back. */
export function ErrorPage({ title, message }: { title?: string; message: string }): JSX.Element {
  const { notFound, nav } = useStrings();
  return (
    <Page title={title ?? notFound.title}>
      <p role="alert" key={message}>
        {message}
      </p>
      <div class="actions">
        <a class="button primary" href="/">
          {nav.menu}
        </a>
      </div>
    </Page>
  );
}

export function NotFound({ what }: { what: 'page' | 'deal' }): JSX.Element {
  return <ErrorPage message={useStrings().notFound[what]} />;
}
