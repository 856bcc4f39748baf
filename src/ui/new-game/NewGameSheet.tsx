import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { CHOICES, type WantedDeals } from '../../play/preferences/settings.ts';
import { type Deal, isInSlot, isOpen, isRelaxed, slotOf } from '../../play/session/deals.ts';
import { MakeSheet } from '../challenges/MakeSheet.tsx';
import { namesakesOf, variantOf } from '../i18n/game-names.ts';
import { runShortcut } from '../input/shortcuts.ts';
import { pathOf } from '../navigation/paths.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { GamePicker } from '../parts/GamePicker.tsx';
import { Radios } from '../parts/Segments.tsx';
import { Text } from '../parts/Text.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { useServices, useStrings } from '../services.ts';

interface Props {
  title: string;
  /** The game that the sheet lies over, and the way to another deal of it. */
  inHand?: { deal: Deal; replace(relaxed: boolean): void };
  onClose(): void;
  /** They come before the choices. */
  children?: ComponentChildren;
}

function Difficulty({ game }: { game: GameId }): JSX.Element {
  const { settings, dealer } = useServices();
  const { options, play } = useStrings();
  const chosen = settings.wantedDeals ?? 'any';

  function choose(option: WantedDeals | 'any'): void {
    const isAny = option === 'any';
    settings.change({ winnableOnly: !isAny, wantedDeals: isAny ? 'winnable' : option });
    if (!isAny) void dealer.prepareWinnable(game);
  }

  return (
    <div>
      <Radios
        name="wantedDeals"
        label={options.deals}
        options={[...CHOICES.wantedDeals, 'any']}
        chosen={chosen}
        labelOf={(option) => (option === 'any' ? options.anyDeal : play[option])}
        onChoose={choose}
      />
      <p class="note">
        <Text>{options.dealMeans[chosen]}</Text>
      </p>
    </div>
  );
}

/** The variant, difficulty and pace of the next deal. The last two are kept for later deals. */
export function NewGameSheet({ title, inHand, onClose, children }: Props): JSX.Element {
  const { settings, recentGames, records, router } = useServices();
  const strings = useStrings();
  const { options, play, nav } = strings;
  const [game, setGame] = useState(inHand?.deal.game ?? recentGames.last);
  const [relaxed, setRelaxed] = useState(
    settings.current.peek().relaxed || (!!inHand && isRelaxed(inHand.deal)),
  );
  const [isChallenging, setIsChallenging] = useState(false);
  const variants = namesakesOf(strings, game);
  const replaced = inHand?.deal.game === game ? inHand : null;
  const slot = slotOf({ game, origin: { kind: 'new' } }, relaxed);
  const endsGame = replaced
    ? replaced.deal.isBegun
    : records.deals.value?.some((each) => isOpen(each) && each.isBegun && isInSlot(each, slot));

  function deal(): void {
    if (replaced) replaced.replace(relaxed);
    else router.go(pathOf({ screen: 'play', game, relaxed }), 'new');
  }

  function changePace(isOn: boolean): void {
    setRelaxed(isOn);
    settings.change({ relaxed: isOn });
  }

  if (isChallenging) return <MakeSheet game={game} onClose={onClose} />;
  return (
    <Dialog
      title={title}
      look="new-game"
      onClose={onClose}
      onKey={(event) => runShortcut(event, settings, { newDeal: deal, dealNow: deal })}
    >
      <div class="part">{children ?? <GamePicker current={game} onPick={setGame} />}</div>
      <div class="part">
        {variants.length > 1 && (
          <Radios<GameId>
            name="variant"
            label={strings.games[game]}
            options={variants}
            chosen={game}
            labelOf={(each) => variantOf(strings, each)}
            onChoose={setGame}
          />
        )}
        <Difficulty game={game} />
        <Toggle name="relaxed" isOn={relaxed} onChange={changePace}>
          {play.relaxed} <small>{options.relaxedMeans}</small>
        </Toggle>
      </div>
      <div class="part">
        <div class="links">
          {!relaxed && (
            <button type="button" data-action="challenge" onClick={() => setIsChallenging(true)}>
              {strings.challenge.friends}
            </button>
          )}
          <a href={pathOf({ screen: 'deal' })}>{nav.deal}</a>
        </div>
        <button
          type="button"
          class="button primary stacked"
          data-action="new-deal"
          data-once
          autofocus
          onClick={deal}
        >
          {options.newDeal} {endsGame && <small>{options.endsGame}</small>}
        </button>
      </div>
    </Dialog>
  );
}
