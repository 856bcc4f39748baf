import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../play/game.ts';
import { type GameRequest, openGame } from '../../play/table.ts';
import { address } from '../address.ts';
import { tableText } from '../i18n/language.ts';
import { lobby, rest } from '../later.ts';
import { afterPaint } from '../paint.ts';
import { Table } from './Table.tsx';

/** Opens the game that the address asks for, each time the player arrives at it. */
export function PlayScreen(request: Omit<GameRequest, 'intent'>): JSX.Element {
  const [game, setGame] = useState<Game | null>(null);
  const [error, setError] = useState<unknown>(null);
  const arrival = address.value;

  useLayoutEffect(() => {
    openGame({ ...request, intent: arrival.intent }).then((opened) => {
      if (opened) setGame(opened);
      afterPaint(() => {
        lobby.load();
        rest.load();
      });
    }, setError);
  }, [arrival]);

  // A class, where `:has(.play)` would be checked again at every move.
  useLayoutEffect(() => {
    document.documentElement.classList.add('at-table');
    return () => document.documentElement.classList.remove('at-table');
  }, []);

  if (error) throw error;
  if (game) return <Table key={game} game={game} />;
  return (
    <main class="play waiting">
      <h1>{tableText.value.play.dealing}</h1>
    </main>
  );
}
