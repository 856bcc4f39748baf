import type { JSX } from 'preact';
import { text } from '../i18n/text.ts';
import { Page } from './Page.tsx';

/** A page that says why an address leads nowhere, and leads back. */
export function Problem({ title, message }: { title?: string; message: string }): JSX.Element {
  const { notFound, nav } = text.value;
  return (
    <Page title={title ?? notFound.title}>
      <p role="alert">{message}</p>
      <div class="actions">
        <a class="button primary" href="/">
          {nav.menu}
        </a>
      </div>
    </Page>
  );
}
