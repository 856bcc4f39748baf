import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { followLog } from '../../engine/log.ts';
import { splitActions } from '../../engine/notation.ts';
import { cardsHome, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Game } from '../../play/game.ts';
import { actionsBy } from '../../play/playback.ts';
import { dealId } from '../../storage/deals.ts';
import { findRun } from '../../sync/replays.ts';
import { address } from '../address.ts';
import { formatTime } from '../format.ts';
import { text } from '../i18n/text.ts';
import { useLoaded } from '../parts/useLoaded.ts';

interface Rival {
  name: string | null;
  times: number[];
  /** At the deal, and after each action. */
  shares: number[];
}

/** How much of the way to a win: cards turned up count too, or Spider would sit at 0 for minutes. */
function shareDone(rules: Rules, position: Position): number {
  const sum = (counts: readonly number[]): number => counts.reduce((all, each) => all + each, 0);
  const dealtDown = rules.dealsFaceDown ? sum(rules.heights) - rules.columns.length : 0;
  return (cardsHome(position) + dealtDown - sum(position.down)) / (rules.deck.length + dealtDown);
}

/** The run that the address sets this game against: null with no race, `missing` if not found. */
function useRival({ saved, rules }: Game): Rival | 'missing' | null | undefined {
  const { query } = address.value;
  return useLoaded(async () => {
    const { game, seed, standing } = saved.peek();
    if (!query.has('race') || typeof standing === 'object') return null;
    const run = await findRun(seed, query.get('deal'), dealId(saved.peek()));
    if (typeof run === 'string' || run.replay.game !== game) return 'missing';
    const lines = followLog(game, seed, splitActions(run.replay.actions));
    const shares = lines?.map(({ position }) => shareDone(rules, position));
    return shares ? { name: run.name, times: run.replay.times, shares } : 'missing';
  }, query);
}

function Lanes({ game, rival }: { game: Game; rival: Rival }): JSX.Element {
  const { race, tables } = text.value;
  const own = useComputed(() => shareDone(game.rules, game.position.value));
  const step = actionsBy(rival.times, game.seconds.value * 1000);
  return (
    <>
      <label>
        <span>{tables.you}</span>
        <progress value={own} />
      </label>
      <label class="rival">
        <bdi>{rival.name ?? race.earlierSelf}</bdi>
        <progress value={rival.shares[step]} />
      </label>
    </>
  );
}

export function RaceStrip({ game }: { game: Game }): JSX.Element | null {
  const { race } = text.value;
  const rival = useRival(game);
  if (!rival) return null;
  return (
    <section class="strip race" aria-label={race.title}>
      {rival === 'missing' ? <p>{race.missing}</p> : <Lanes game={game} rival={rival} />}
    </section>
  );
}

export function RaceResult({ game }: { game: Game }): JSX.Element | null {
  const { race } = text.value;
  const rival = useRival(game);
  if (!rival || rival === 'missing') return null;
  const leadMs = (rival.times.at(-1) ?? 0) - game.elapsedMs();
  const outcome = leadMs > 0 ? race.ahead : leadMs < 0 ? race.behind : race.level;
  // The isolates keep a right-to-left name from reordering the sentence.
  const name = rival.name === null ? race.earlierRun : `\u2068${rival.name}\u2069`;
  return <p class="banner">{outcome(name, formatTime(Math.abs(leadMs)))}</p>;
}
