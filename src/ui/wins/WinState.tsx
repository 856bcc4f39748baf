import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dateOf } from '../../play/session/deals.ts';
import type { Place } from '../../play/wins/places.ts';
import type { Win } from '../../play/wins/win.ts';
import { isolate, secondsApart } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import type { PlaceOf } from './usePlaces.ts';

interface Props {
  win: Win;
  placeOf: PlaceOf;
  /** It is no new win, so the server is asked whether it still stands. */
  isListed?: boolean;
}

/** Where a win stands, and why. */
export function WinState({ win, placeOf, isListed }: Props): JSX.Element {
  const { disputes, sync } = useServices();
  const { wins, problems, leaderboard, result } = useStrings();
  const formats = useFormats();
  const { owner, player, isWithdrawn } = win;
  const { status, reply } = win.delivery;
  const daily = dateOf(win);
  const place = win.state === 'ranked' ? placeOf(win) : null;
  const state = place?.kind === 'taken-off' ? 'taken-off' : win.state;
  const answeredTries = sync.answeredTries.value;
  useEffect(() => {
    if (isListed && answeredTries > 0) sync.check(win);
  }, [answeredTries]);

  const places = (world: number | null, country: number | null): string =>
    [
      world && (daily ? wins.dayPlace : wins.worldPlace)(formats.number(world)),
      country && wins.countryPlace(formats.number(country), formats.country(owner?.country ?? '')),
    ]
      .filter(Boolean)
      .join(' · ');

  function describePlace(found: Place): string {
    switch (found.kind) {
      case 'placed': {
        const now = places(found.world, found.country);
        const options = { dateStyle: 'medium', timeStyle: 'short' } as const;
        const dated = found.seenAt ? wins.asOf(now, formats.instant(found.seenAt, options)) : now;
        const byMs = found.outrunByMs;
        return byMs ? `${dated} · ${describePlace({ kind: 'outrun', byMs })}` : dated;
      }
      case 'off-best':
        return (daily ? wins.offDaysBest : result.offBest)(
          formats.number(secondsApart(found.byMs)),
        );
      case 'outrun':
        return wins.outrun(formats.number(secondsApart(found.byMs)));
      case 'when-sent':
        return wins.whenSent(places(found.world, found.country));
      case 'taken-off':
        return wins.takenOff;
      case 'unknown':
        return '';
    }
  }

  function detail(): string {
    const problem = status.kind !== 'accepted' && state !== 'ranked' && status.problem;
    if (problem) {
      const reason = problems[problem as keyof typeof problems] ?? wins.otherProblem(problem);
      return disputes.ids.value.includes(win.id) ? `${reason} ${wins.disputed}` : reason;
    }
    if (isWithdrawn) return state === 'waiting' ? wins.renaming : wins.withdrawnMeans;
    if (state === 'waiting') return reply?.player ? wins.renaming : wins.waitingMeans;
    if (state === 'needs-name') return reply?.held ? wins.heldNeedsName : wins.needsNameMeans;
    if (reply?.shownAs) return wins.renameHeld(isolate(reply.shownAs));
    if (!place) return wins.heldMeans;
    return [
      describePlace(place),
      player?.problem === 'held' && wins.underOldName,
      reply?.timing === 'device' && leaderboard.offline,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const label = state === 'taken-off' ? wins.withdrawn : wins.states[state];
  return (
    <span class="win-state" data-state={state}>
      <b key={label}>{label}</b> <Text>{detail()}</Text>
    </span>
  );
}
