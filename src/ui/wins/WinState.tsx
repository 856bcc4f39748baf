import type { JSX } from 'preact';
import { idOf, type Win } from '../../play/wins/my-wins.ts';
import { NAME_HELD } from '../../play/wins/namer.ts';
import type { Place } from '../../play/wins/places.ts';
import { isolate, secondsApart } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import type { PlaceOf } from './usePlaces.ts';

/** Where a win stands, and why. */
export function WinState({ win, placeOf }: { win: Win; placeOf: PlaceOf }): JSX.Element {
  const { myWins } = useServices();
  const { wins, problems, timing, result } = useStrings();
  const formats = useFormats();
  const { state, problem, reply, player, daily } = win;
  const isHeld = state === 'ranked' && reply?.held && !reply.shownAs;
  const isOff = win.withdrawn && !player;
  // An owner's wins leave the tables by their erasure, and not one by one.
  const isLeaving = isOff && state === 'needs-name' && myWins.isErasureWaiting.value;
  const shownState = isHeld ? 'held' : isLeaving ? 'waiting' : state;

  const places = (world: number | null, country: number | null): string =>
    [
      world && (daily ? wins.dayPlace : wins.worldPlace)(formats.number(world)),
      country && wins.countryPlace(formats.number(country), formats.country(player?.country ?? '')),
    ]
      .filter(Boolean)
      .join(' · ');

  function describePlace(place: Place): string {
    switch (place.kind) {
      case 'placed': {
        const now = places(place.world, place.country);
        const options = { dateStyle: 'medium', timeStyle: 'short' } as const;
        const dated = place.seenAt ? wins.asOf(now, formats.instant(place.seenAt, options)) : now;
        const byMs = place.outrunByMs;
        return byMs ? `${dated} · ${describePlace({ kind: 'outrun', byMs })}` : dated;
      }
      case 'off-best':
        return (daily ? wins.offDaysBest : result.offBest)(
          formats.number(secondsApart(place.byMs)),
        );
      case 'outrun':
        return wins.outrun(formats.number(secondsApart(place.byMs)));
      case 'when-sent':
        return wins.whenSent(places(place.world, place.country));
      case 'taken-off':
        return wins.takenOff;
      case 'unknown':
        return '';
    }
  }

  function detail(): string {
    if (problem) {
      const reason = problems[problem as keyof typeof problems] ?? wins.otherProblem(problem);
      return myWins.disputed.value.has(idOf(win)) ? `${reason} ${wins.disputed}` : reason;
    }
    if (isOff) return shownState === 'waiting' ? wins.renaming : wins.withdrawnMeans;
    if (state === 'waiting') return reply?.player ? wins.renaming : wins.waitingMeans;
    if (state === 'needs-name') return reply?.held ? wins.heldNeedsName : wins.needsNameMeans;
    if (reply?.shownAs) return wins.renameHeld(isolate(reply.shownAs));
    if (isHeld) return wins.heldMeans;
    const isRenameHeld = myWins.keys.value.some(
      (kept) => kept.id === player?.id && kept.problem === NAME_HELD,
    );
    return [
      describePlace(placeOf(win)),
      isRenameHeld && wins.underOldName,
      reply && timing[reply.timing],
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const label = isOff && shownState === 'needs-name' ? wins.withdrawn : wins.states[shownState];
  return (
    <span class="win-state" data-state={shownState}>
      <b key={label}>{label}</b> <Text>{detail()}</Text>
    </span>
  );
}
