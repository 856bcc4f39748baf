import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import { isRelaxed, type Open, type Summary, statusOf } from '../../play/session/deals.ts';
import { TodayLink } from '../daily/TodayLink.tsx';
import { namesakesOf, variantOf } from '../i18n/game-names.ts';
import { onBareEnter } from '../input/enter.ts';
import { pathOf, resumePath } from '../navigation/paths.ts';
import { NewGameSheet } from '../new-game/NewGameSheet.tsx';
import { Emblem } from '../parts/Emblem.tsx';
import { FAMILIES, gamesOf } from '../parts/families.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Notice } from '../parts/Notice.tsx';
import { TabBar } from '../parts/TabBar.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { MenuStatus } from './MenuStatus.tsx';
import { ResumeBadge, RunningClock } from './ResumeBadge.tsx';
import { useWaitingGames } from './useWaitingGames.ts';

/** The first row never changes. The second has the games last played, or else those with a lesson. */
const FIRST_ROW = FAMILIES.slice(0, 3).map((family) => gamesOf(family)[0] as GameId);
const SECOND_ROW: GameId[] = ['pyramid', 'tripeaks', 'yukon'];

/** Each in the variant that was played last. */
function useTileGames(): GameId[] {
  const { recentGames } = useServices();
  const strings = useStrings();
  const wanted = [...FIRST_ROW, ...recentGames.opened, ...SECOND_ROW];
  const games = wanted.map((game) => recentGames.lastAmong(namesakesOf(strings, game)));
  return [...new Set(games)].slice(0, FIRST_ROW.length + SECOND_ROW.length);
}

/** The one obvious thing to press: the game in progress, or else the game last played. */
function Lead({ deal }: { deal: Open<Summary> | undefined }): JSX.Element {
  const { recentGames, settings } = useServices();
  const { menu, games } = useStrings();
  const { relaxed } = settings.current.value;
  const game = deal?.game ?? recentGames.last;
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => onBareEnter(() => link.current?.click()), []);
  return (
    <a
      class="button primary lead"
      href={deal ? resumePath(deal) : pathOf({ screen: 'play', game, relaxed })}
      data-intent="continue"
      ref={link}
    >
      <Text>{(deal ? menu.continue : menu.play)(games[game])}</Text>{' '}
      {deal && <RunningClock deal={deal} />}
    </a>
  );
}

/** A still menu is drawn by the build, into the HTML. Its links work, and it hides whatever would not. */
export function Menu({ isStill = false }): JSX.Element {
  const { relaxed } = useServices().settings.current.value;
  const strings = useStrings();
  const { nav, menu, games, options } = strings;
  const [isChoosing, setIsChoosing] = useState(false);
  const { begun, behind } = useWaitingGames();
  const tiles = useTileGames().map((game) => ({ game, deal: behind(game) }));
  const lead = begun.find(
    (deal) => statusOf(deal) === 'in-progress' && (!relaxed || isRelaxed(deal)),
  );
  const elsewhere = begun.filter(
    (each) => each !== lead && !tiles.some(({ deal }) => deal === each),
  );
  return (
    <main class={isStill ? 'menu tabbed still' : 'menu tabbed'} tabIndex={-1}>
      <header class="bar">
        <h1 translate={false}>
          Solitaire <span>TH</span>
        </h1>
        <a class="round" href="/settings" aria-label={nav.settings}>
          <Icon path={ICONS.settings} />
        </a>
      </header>
      <Lead deal={lead} />
      <TodayLink />
      <div class="tiles">
        {tiles.map(({ game, deal }) => (
          <a
            key={game}
            class="tile"
            href={pathOf({ screen: 'play', game, relaxed })}
            data-intent="continue"
          >
            <Emblem game={game} isFaceDown={isStill} />
            <strong>{games[game]}</strong> <small>{variantOf(strings, game)}</small>{' '}
            {deal && <ResumeBadge deal={deal} />}
          </a>
        ))}
      </div>
      <div class="ways">
        <button
          type="button"
          data-action="options"
          aria-haspopup="dialog"
          onClick={() => setIsChoosing(true)}
        >
          <Icon path={ICONS.deal} />
          <span>
            {options.newGame} {relaxed && <small>{strings.play.relaxed}</small>}
          </span>
        </button>
        <a href="/games">
          <span>
            {menu.allGames(GAME_IDS.length)}{' '}
            {elsewhere.length > 0 && (
              <small key={elsewhere.length}>{menu.inProgress(elsewhere.length)}</small>
            )}
          </span>
          <Icon path={ICONS.onward} />
        </a>
      </div>
      {isStill ? <div class="menu-status" /> : <MenuStatus />}
      <TabBar current="play" />
      {!isStill && <Notice />}
      {isChoosing && <NewGameSheet title={options.newGame} onClose={() => setIsChoosing(false)} />}
    </main>
  );
}
