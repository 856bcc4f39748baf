import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isWon, type RunOf } from '../../play/session/deals.ts';
import type { Controls } from '../game/useControls.ts';
import { replayPath } from '../navigation/paths.ts';
import { Sheet } from '../parts/Sheet.tsx';
import { Text } from '../parts/Text.tsx';
import { ReviewLink } from '../result/links.tsx';
import { NextDeal } from '../result/NextDeal.tsx';
import { Score } from '../result/WinSummary.tsx';
import { useServices, useStrings } from '../services.ts';
import { RunRefusal } from './RunRefusal.tsx';
import { useStandings } from './useStandings.ts';

/** The player's place once the server has the run, and until then that it waits. */
function Place({ run, verdict }: { run: RunOf; verdict?: string }): JSX.Element {
  const { origin } = run;
  const { challenges, records } = useServices();
  const { challenge: words, wins } = useStrings();
  const standingOf = useStandings();
  useEffect(() => void (verdict === 'taken' && challenges.read(origin.challenge)), [verdict]);
  const challenge = challenges.all.value?.find((each) => each.id === origin.challenge);
  const entry = challenge && standingOf?.(challenge).entry;
  if (verdict && verdict !== 'taken') return <RunRefusal run={run} verdict={verdict} />;

  function describe(): string {
    if (!verdict) return words.waiting;
    if (!challenge || entry?.runs[origin.deal]?.state !== 'won') return '';
    const { length } = challenge.entries;
    return length > 1 ? words.youAre(words.place(entry.rank, length)) : words.alone;
  }

  return (
    <>
      <p class="outcome own-place" role="status">
        <Text>{describe()}</Text>
      </p>
      {records.isAtRisk.value && <p class="problem">{wins.atRisk}</p>}
    </>
  );
}

/** The end of a run, won or out of time. Its button leads to the challenge, where no clock runs. */
export function RunCard({
  controller: { game },
  newDeal,
  run,
}: Controls & { run: RunOf }): JSX.Element {
  const { challenge: words, result, play } = useStrings();
  const { deal, deals } = run.origin;
  const won = isWon(run);
  const verdict = useServices().records.deals.value?.find(({ id }) => id === run.id)?.verdict;
  return (
    <Sheet
      title={won ? result.won : play.timeUp}
      result={won ? 'won' : 'time-up'}
      onEnter={newDeal.press}
    >
      <div class="part">
        {won ? <Score game={game} win={undefined} /> : <p>{words.timeUp}</p>}
        {won && <Place run={run} verdict={verdict} />}
      </div>
      <div class="part">
        <div class="actions">
          <NextDeal newDeal={newDeal} label={deal + 1 < deals ? undefined : words.standings} />
        </div>
        <div class="links">
          {verdict && <ReviewLink deal={run} />}
          {won && <a href={replayPath(run)}>{result.watch}</a>}
        </div>
      </div>
    </Sheet>
  );
}
