import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { isGameId } from '../engine/games.ts';
import { isSeed } from '../engine/seeds.ts';
import { address } from './address.ts';
import { lobby, partFailed, rest } from './later.ts';
import { Notices } from './parts/Notices.tsx';
import { Trouble } from './parts/Trouble.tsx';
import { PlayScreen } from './play/PlayScreen.tsx';

function Broken(): JSX.Element {
  return (
    <main class="overlay">
      <Trouble />
    </main>
  );
}

function Screen(): JSX.Element | null {
  const { parts } = address.value;
  const [page, game, seed] = parts;
  const isDeal = isGameId(game) && parts.length <= 3 && (seed === undefined || isSeed(game, seed));
  if (page === 'play' && isDeal)
    return <PlayScreen key={game} game={game} seed={seed} query={location.search} />;
  lobby.load();
  if (page !== undefined) rest.load();
  const Later = page === undefined ? lobby.module.value?.Menu : rest.module.value?.Pages;
  if (Later) return <Later />;
  return partFailed.value ? <Broken /> : null;
}

export function App(): JSX.Element {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  const page = address.value.parts[0];

  // A new screen starts at its top, for the eye and for a screen reader.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector('main')?.focus({ preventScroll: true });
  }, [page]);

  return (
    <>
      {error ? <Broken /> : <Screen />}
      <Notices />
    </>
  );
}
