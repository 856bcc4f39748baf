import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { countActions } from '../../engine/log.ts';
import type { Game } from '../../play/game.ts';
import { isPersonalBest } from '../../play/statistics.ts';
import { wins, winsAtRisk } from '../../play/syncing.ts';
import { dealId, pastDeals } from '../../storage/deals.ts';
import { goInstead } from '../address.ts';
import { formatTime } from '../format.ts';
import { text } from '../i18n/text.ts';
import { onBareEnter } from '../parts/enter.ts';
import { type Figure, Figures } from '../parts/Figures.tsx';
import { NameForm } from '../parts/NameForm.tsx';
import { ShareDeal } from '../parts/ShareDeal.tsx';
import { SyncNow } from '../parts/SyncNow.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { WinState } from '../parts/WinState.tsx';
import { dealPath, replayPath } from '../replay/paths.ts';
import { RaceResult } from '../replay/Race.tsx';
import { celebrate } from './celebration.ts';
import type { Hand } from './hand.ts';
import { playCue } from './sound.ts';

interface SheetProps {
  title: string;
  result?: 'won' | 'time-up';
  onEnter: () => void;
  children: ComponentChildren;
}

/** Not modal: the menu and the help stay within reach. */
function Sheet({ title, result, onEnter, children }: SheetProps): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    sheet.current?.focus({ preventScroll: true });
    return onBareEnter(onEnter);
  }, []);
  return (
    <section
      class="sheet"
      role="dialog"
      aria-label={title}
      data-result={result}
      tabIndex={-1}
      ref={sheet}
    >
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Score({ game }: { game: Game }): JSX.Element {
  const { result } = text.value;
  const { moves, undos } = countActions(game.saved.value.words);
  const { saved, practice } = game;
  const isBest = useLoaded(async () => isPersonalBest(await pastDeals(), dealId(saved.peek())));
  const figures: Figure[] = [
    [result.time, formatTime(game.elapsedMs())],
    [result.moves, moves],
    [result.undos, undos],
  ];
  return (
    <div class="score">
      <Figures figures={figures.slice(practice.value === 'untimed' ? 1 : 0)} />
      {isBest && <mark>{practice.value ? result.bestPractice : result.best}</mark>}
    </div>
  );
}

/** What can be done with a deal once its game is over, and its seed no secret. */
function DealLinks({ game }: { game: Game }): JSX.Element {
  const { result, nav } = text.value;
  const saved = game.saved.value;
  return (
    <div class="links">
      {saved.won && (
        <a href={replayPath(saved.seed, game.practice.value && dealId(saved))}>{result.watch}</a>
      )}
      <a href={dealPath(saved)} data-intent="new" data-instead>
        {result.again}
      </a>
      <ShareDeal game={saved.game} seed={saved.seed} />
      {saved.daily && <a href={`/calendar/${saved.game}`}>{nav.calendar}</a>}
    </div>
  );
}

function Standing({ game }: { game: Game }): JSX.Element {
  const { practice, wins: words } = text.value;
  const reason = game.practice.value;
  const win = wins.value.find(({ seed }) => seed === game.saved.value.seed);
  if (reason) return <p class="outcome">{practice[reason]}</p>;
  return (
    <>
      <p class="outcome" role="status">
        {win && <WinState win={win} />}
        {win?.state === 'waiting' && win.tries > 0 && <SyncNow />}
      </p>
      {winsAtRisk.value && <p class="problem">{words.atRisk}</p>}
    </>
  );
}

interface Props {
  hand: Hand;
  onNewDeal: () => void;
}

function NewDeal({ onNewDeal }: Pick<Props, 'onNewDeal'>): JSX.Element {
  return (
    <button type="button" class="button primary" data-action="new-deal" onClick={onNewDeal}>
      {text.value.play.newDeal}
    </button>
  );
}

function WonCard({ hand: { game, view }, onNewDeal }: Props): JSX.Element {
  const { result, nav } = text.value;
  const saved = game.saved.value;
  useEffect(() => {
    playCue('win');
    void celebrate(view);
  }, []);
  return (
    <Sheet title={result.won} result="won" onEnter={onNewDeal}>
      <Score game={game} />
      <RaceResult game={game} />
      <Standing game={game} />
      <NameForm seed={game.practice.value ? undefined : saved.seed} />
      <div class="actions">
        <a class="button" href={`/tables/${saved.game}`}>
          {nav.tables}
        </a>
        <NewDeal onNewDeal={onNewDeal} />
      </div>
      <DealLinks game={game} />
      <UpdateOffer />
    </Sheet>
  );
}

function TimeUpCard({ hand: { game }, onNewDeal }: Props): JSX.Element {
  const { result } = text.value;
  return (
    <Sheet title={result.timeUp} result="time-up" onEnter={onNewDeal}>
      <p>{result.timeUpMeans}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => game.becomePractice('untimed')}>
          {result.playOn}
        </button>
        <NewDeal onNewDeal={onNewDeal} />
      </div>
      <DealLinks game={game} />
    </Sheet>
  );
}

function FrozenCard(): JSX.Element {
  const { result } = text.value;
  const takeBack = (): void => goInstead(location.href, 'return');
  return (
    <Sheet title={result.frozen} onEnter={takeBack}>
      <p>{result.frozenMeans}</p>
      <div class="actions">
        <button type="button" class="button primary" onClick={takeBack}>
          {result.playHere}
        </button>
      </div>
    </Sheet>
  );
}

/** What covers the table when its game cannot be played: won, out of time or in another tab. */
export function EndCard(props: Props): JSX.Element {
  const status = props.hand.game.status.value;
  if (status === 'won') return <WonCard {...props} />;
  return status === 'time-up' ? <TimeUpCard {...props} /> : <FrozenCard />;
}
