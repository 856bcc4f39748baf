import type { JSX } from 'preact';
import { type GameId, isGameId } from '../../engine/games.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { useStrings } from '../services.ts';
import { FAMILIES, familyName, gamesOf } from './families.ts';
import { ICONS, Icon } from './Icon.tsx';
import { Text } from './Text.tsx';

interface Props {
  current: GameId | null;
  onPick(game: GameId): void;
  /** Adds the choice of all games. */
  onPickAll?(): void;
}

/** The system's own list lies unseen over the name, which can then wrap. */
export function GamePicker({ current, onPick, onPickAll }: Props): JSX.Element {
  const strings = useStrings();
  const { nav } = strings;
  return (
    <span class="picker">
      <span aria-hidden="true">
        <Text>{current ? mentionGame(strings, current) : nav.allGames}</Text>
      </span>
      <Icon path={ICONS.unfold} />
      <select
        name="game"
        aria-label={nav.games}
        value={current ?? ''}
        onChange={({ currentTarget: { value } }) =>
          isGameId(value) ? onPick(value) : onPickAll?.()
        }
      >
        {onPickAll && <option value="">{nav.allGames}</option>}
        {FAMILIES.map((family) => (
          <optgroup key={family} label={familyName(strings, family)}>
            {gamesOf(family).map((game) => (
              <option key={game} value={game}>
                {mentionGame(strings, game)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </span>
  );
}
