import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { PlayLink } from '../learn/PlayLink.tsx';
import { pathOf } from '../navigation/paths.ts';
import { GamePicker } from '../parts/GamePicker.tsx';
import { Page } from '../parts/Page.tsx';
import { useServices, useStrings } from '../services.ts';
import { GameRules } from './GameRules.tsx';

export function RulesPage({ game }: { game: GameId }): JSX.Element {
  const { router } = useServices();
  const { nav } = useStrings();
  return (
    <Page title={nav.rules}>
      <GamePicker
        current={game}
        onPick={(other) => router.replace(pathOf({ screen: 'rules', game: other }))}
      />
      <div class="rules" key={game}>
        <GameRules game={game} />
      </div>
      <PlayLink game={game} />
    </Page>
  );
}
