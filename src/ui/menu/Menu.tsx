import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { begunFirst, canContinue, isOpen, isRelaxed, statusOf } from '../../play/session/deals.ts';
import { onBareEnter } from '../input/enter.ts';
import { pathOf } from '../navigation/paths.ts';
import type { Route } from '../navigation/routes.ts';
import { FAMILIES, headsOf } from '../parts/families.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { useTicking } from '../parts/useTicking.ts';
import { useServices, useStrings } from '../services.ts';
import { DealChoice } from './DealChoice.tsx';
import { FamilyTile } from './FamilyTile.tsx';
import { GameList } from './GameList.tsx';
import { MenuStatus } from './MenuStatus.tsx';
import { OtherGamesBegun } from './OtherGamesBegun.tsx';
import { StillTodaysDeal, TodaysDeal } from './TodaysDeal.tsx';

/** The families of the four core games come first, and larger. */
const CORE_FAMILIES = 3;

const RANKED_PAGES = ['tables', 'wins'];

const PAGE_ICONS = {
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4m8-4v4m-7 8 2 2 4-4',
  tables: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5m10-5h4c0 3-1 5-4 5M12 14v6M8 20h8',
  stats: 'M4 20h16M7 16v-5m5 5V5m5 11V9',
  wins: 'M12 9a6 6 0 1 0 .01 0M9 9 6 3h4l2 4 2-4h4l-3 6',
  help: ICONS.help,
  settings: ICONS.settings,
};

/** A still menu is drawn by the build, into the HTML. Its links work, and it hides whatever would not. */
export function Menu({ isStill = false }): JSX.Element {
  const { records, recentGames, router, settings } = useServices();
  const strings = useStrings();
  const { nav, menu } = strings;
  const { last } = recentGames;
  const { relaxed } = settings.current.value;
  const unfinished = (records.deals.value ?? [])
    .filter(isOpen)
    .sort((a, b) => begunFirst(a, b) || b.outcome.seenAt - a.outcome.seenAt);
  useTicking(() => unfinished.map(statusOf).join());
  const resumable = unfinished.filter(
    (deal) =>
      deal.origin.kind === 'new' &&
      isRelaxed(deal) === relaxed &&
      canContinue(deal, settings.wantedDeals),
  );
  const tileGames = FAMILIES.flatMap((family) => headsOf(strings, family));
  const onTiles = resumable.filter((deal) => tileGames.includes(deal.game));
  const pages: (Route & { screen: keyof typeof PAGE_ICONS })[] = [
    { screen: 'calendar', game: last },
    { screen: 'tables', game: last },
    { screen: 'stats', game: last, practice: relaxed },
    { screen: 'wins' },
    { screen: 'help' },
    { screen: 'settings' },
  ];

  const shownPages = pages.filter(({ screen }) => !(relaxed && RANKED_PAGES.includes(screen)));

  useLayoutEffect(
    () => onBareEnter(() => router.go(pathOf({ screen: 'play', game: last, relaxed }), 'continue')),
    [last, relaxed],
  );

  const tiles = FAMILIES.map((family) => (
    <FamilyTile key={family} family={family} resumable={resumable} isFaceDown={isStill} />
  ));
  return (
    <main class={isStill ? 'menu still' : 'menu'} tabIndex={-1}>
      <header>
        <h1 translate={false}>
          Solitaire <span>TH</span>
        </h1>
        <p>{relaxed ? menu.relaxedMotto : menu.motto}</p>
      </header>
      {isStill ? (
        <div class="menu-status">
          <div class="readiness" />
        </div>
      ) : (
        <MenuStatus />
      )}
      <div class="tiles core">{tiles.slice(0, CORE_FAMILIES)}</div>
      <div class="tiles more-games">{tiles.slice(CORE_FAMILIES)}</div>
      <div class="more-to-play">
        <details class="every-game">
          <summary>{nav.allGames}</summary>
          {/* The HTML does not carry thirty links in every language. */}
          {!isStill && <GameList resumable={resumable} />}
        </details>
        {isStill ? <StillTodaysDeal game={last} /> : <TodaysDeal game={last} />}
      </div>
      <OtherGamesBegun deals={unfinished.filter((deal) => !onTiles.includes(deal))} />
      <div class="dealing">
        <DealChoice />
        <a href={pathOf({ screen: 'deal' })}>{nav.deal}</a>
        <a href={pathOf({ screen: 'recent' })}>{menu.recent}</a>
      </div>
      <nav aria-label={nav.menu} class={relaxed ? 'short' : undefined}>
        {shownPages.map((page) => (
          <a key={page.screen} class="tool" href={pathOf(page)}>
            <Icon path={PAGE_ICONS[page.screen]} />
            {nav[page.screen]}
          </a>
        ))}
      </nav>
    </main>
  );
}
