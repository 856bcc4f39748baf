import type { JSX } from 'preact';
import type { Win } from '../../storage/wins.ts';
import { countryName, formatNumber } from '../i18n/intl.ts';
import { text } from '../i18n/text.ts';

function detailOf({ state, problem, reply, player }: Win): string {
  const { wins, problems, timing } = text.value;
  if (problem) return problems[problem as keyof typeof problems] ?? problem;
  if (state === 'waiting') return wins.waitingMeans;
  if (state === 'needs-name') return wins.needsNameMeans;
  if (!reply) return '';
  const places = reply.rank &&
    player && [
      wins.worldPlace(formatNumber(reply.rank.world)),
      wins.countryPlace(formatNumber(reply.rank.country), countryName(player.country)),
    ];
  return [...(places ?? []), timing[reply.timing]].join(' · ');
}

/** Where a win stands, and why. */
export function WinState({ win }: { win: Win }): JSX.Element {
  return (
    <span class="win-state" data-state={win.state}>
      <b>{text.value.wins.states[win.state]}</b> {detailOf(win)}
    </span>
  );
}
