import type { JSX } from 'preact';
import { useStrings } from '../services.ts';

/** Stands for something that broke. Both ways out load afresh. */
export function CrashScreen(): JSX.Element {
  const { crash, nav } = useStrings();
  const openMenu = (): void => {
    history.pushState({ within: true }, '', '/');
    location.reload();
  };
  return (
    <main class="overlay">
      <section class="sheet" role="alert">
        <h2>{crash.title}</h2>
        <p>{crash.body}</p>
        <div class="actions">
          <button type="button" class="button" onClick={openMenu}>
            {nav.menu}
          </button>
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {crash.reload}
          </button>
        </div>
      </section>
    </main>
  );
}
