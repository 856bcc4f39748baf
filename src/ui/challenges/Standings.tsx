import type { JSX } from 'preact';
import type { SeenChallenge } from '../../play/challenges/challenges.ts';
import type { Standing } from '../../play/challenges/standing.ts';
import { hasRunOut } from '../../play/session/deals.ts';
import type { ChallengeEntry, Run } from '../../protocol/challenges.ts';
import { formatTime } from '../format.ts';
import { flagOf, useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { PlayerTag } from '../parts/PlayerTag.tsx';
import { TimeLink } from '../replay/TimeLink.tsx';
import { useStrings } from '../services.ts';

interface Props {
  challenge: SeenChallenge;
  standing: Standing;
  /** The server answers. */
  canWatch: boolean;
  /** No more runs are taken, so anyone may watch them. */
  isPublic: boolean;
}

interface CellProps {
  run: Run | undefined;
  path: string | null;
  /** For a time that the server did not take. */
  mark: string;
}

function RunCell({ run, path, mark }: CellProps): JSX.Element {
  const { challenge } = useStrings();
  if (run?.timeMs === undefined)
    return (
      <span class="note">
        {run ? challenge.states[run.state === 'playing' ? run.state : 'lost'] : '–'}
      </span>
    );
  const time = formatTime(run.timeMs);
  return (
    <span>
      {path ? <TimeLink path={path} time={time} /> : <span class="time">{time}</span>}
      {run.timing === 'device' && <small>{mark}</small>}
    </span>
  );
}

export function Standings({ challenge, standing, canWatch, isPublic }: Props): JSX.Element {
  const { challenge: words, leaderboard, daily } = useStrings();
  const formats = useFormats();
  const { id, entries, deals, by, playedFirst } = challenge;
  const named = entries.flatMap(({ id, name }) => (name ? { id, name } : []));

  function hasPlayed(deal: number): boolean {
    const run = standing.runs[deal];
    if (run && (run.verdict === 'taken' || hasRunOut(run))) return true;
    // The server's `lost` may be a run that it has yet to be sent.
    return standing.entry?.runs[deal]?.state === 'won';
  }

  function cell(entry: ChallengeEntry, deal: number): JSX.Element {
    const mayWatch = canWatch && (isPublic || hasPlayed(deal));
    const path = pathOf({ screen: 'run-replay', id, deal, of: entry.id });
    // A maker's win may have been practice, and online.
    const mark = playedFirst && entry.id === by.id ? words.ownClock : leaderboard.offline;
    return <RunCell key={deal} run={entry.runs[deal]} path={mayWatch ? path : null} mark={mark} />;
  }

  if (entries.length === 0) return <p class="empty">{words.nobody}</p>;
  return (
    <ol class="standings">
      {entries.map((entry) => {
        const { rank, name, country, won, totalMs } = entry;
        const isOwn = entry === standing.entry;
        return (
          <li key={entry.id} data-entry={entry.id} class={isOwn ? 'own' : undefined}>
            <span class={won > 0 ? `place place-${rank}` : 'place'} translate={false}>
              {formats.number(rank)}
            </span>
            <span class="who">
              {name ? <bdi translate={false}>{name}</bdi> : words.nameless}{' '}
              {name && <PlayerTag of={{ id: entry.id, name }} among={named} />}{' '}
              {isOwn && <mark>{leaderboard.you}</mark>}{' '}
              {country && (
                <span role="img" aria-label={formats.country(country)}>
                  {flagOf(country)}
                </span>
              )}
            </span>
            {deals === 1 ? (
              cell(entry, 0)
            ) : (
              <>
                <span>
                  <span class="time">{won > 0 && formatTime(totalMs)}</span>{' '}
                  <small>{daily.wonOf(won, deals)}</small>
                </span>
                <span class="runs">{standing.runs.map((_, deal) => cell(entry, deal))}</span>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}
