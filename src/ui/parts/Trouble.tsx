import type { JSX } from 'preact';
import { tableText } from '../i18n/language.ts';

/** Shown in place of a screen that broke or could not be fetched. Both ways out load afresh. */
export function Trouble(): JSX.Element {
  const { trouble, nav } = tableText.value;
  const openMenu = (): void => {
    history.pushState({ within: true }, '', '/');
    location.reload();
  };
  return (
    <section class="sheet" role="alert">
      <h2>{trouble.title}</h2>
      <p>{trouble.body}</p>
      <div class="actions">
        <button type="button" class="button" onClick={openMenu}>
          {nav.menu}
        </button>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {trouble.reload}
        </button>
      </div>
    </section>
  );
}
