import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { isRanked } from '../../play/session/deals.ts';
import type { Scope } from '../../protocol/routes.ts';
import { ChallengeList } from '../challenges/ChallengeList.tsx';
import { TabPage } from '../parts/Page.tsx';
import { useServices, useStrings } from '../services.ts';
import { NameForm } from '../wins/NameForm.tsx';
import { Ownership } from '../wins/Ownership.tsx';
import { History, type ListName } from './History.tsx';
import { Statistics } from './Statistics.tsx';
import { Trophies } from './Trophies.tsx';
import { WaitingWins } from './WaitingWins.tsx';

interface Props {
  /** These narrow the statistics and the history. */
  game?: GameId;
  scope?: Scope;
  /** The list that the player came for, which then comes before the statistics. */
  list?: ListName;
}

export function Me({ game, scope, list }: Props): JSX.Element {
  const { records, profile } = useServices();
  const { me } = useStrings();
  const all = records.deals.value;
  const name = profile.player.value?.profile.name;
  const deals = useMemo(
    () =>
      all?.filter(
        (deal) =>
          (!game || deal.game === game) && (!scope || isRanked(deal) === (scope === 'ranked')),
      ) ?? null,
    [all, game, scope],
  );
  const history = <History key="history" deals={deals} list={list} />;
  const statistics = <Statistics key="statistics" deals={deals} game={game} scope={scope} />;
  const trophies = <Trophies key="trophies" />;
  const player = (
    <section class="panel" key="player">
      <h2>{me.player}</h2>
      <NameForm />
      <Ownership />
    </section>
  );
  const orders = {
    wins: [player, history, statistics, trophies],
    recent: [history, statistics, trophies, player],
    all: [statistics, <ChallengeList key="challenges" />, trophies, history, player],
  };
  return (
    <TabPage tab="me" aside={name && <bdi translate={false}>{name}</bdi>}>
      <WaitingWins isAskedFor={list === 'wins'} />
      {orders[list ?? 'all']}
    </TabPage>
  );
}
