import type { JSX } from 'preact';
import { useCoreStrings } from '../services.ts';

/** Stands for something that broke or could not be fetched. Both ways out load afresh. */
export function CrashCard(): JSX.Element {
  const { crash, nav } = useCoreStrings();
  const openMenu = (): void => {
    history.pushState({ within: true }, '', '/');
    location.reload();
  };
  return (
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
  );
}

export function CrashScreen(): JSX.Element {
  return (
    <main class="overlay">
      <CrashCard />
    </main>
  );
}
