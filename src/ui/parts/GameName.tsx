import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { variantOf } from '../i18n/game-names.ts';
import { useStrings } from '../services.ts';

export function GameName({ game }: { game: GameId }): JSX.Element {
  const strings = useStrings();
  return (
    <>
      <strong>{strings.games[game]}</strong> {variantOf(strings, game)}
    </>
  );
}
