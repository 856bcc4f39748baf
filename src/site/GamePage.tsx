// A game as a stranger finds it. It runs in the build, and the page has no script.
import type { JSX } from 'preact';
import type { GameId } from '../engine/games.ts';
import { oddsOf } from '../play/records/odds.ts';
import { LANGUAGES } from '../protocol/languages.ts';
import { gamePageOf } from '../protocol/site.ts';
import { fittedOf, ODDS_DEALS } from '../search/fitted.ts';
import { useFormats } from '../ui/i18n/formats.ts';
import { mentionGame } from '../ui/i18n/game-names.ts';
import type { SiteWords } from '../ui/i18n/strings.ts';
import { PlayLink } from '../ui/learn/PlayLink.tsx';
import { Emblem } from '../ui/parts/Emblem.tsx';
import { FAMILIES, gamesOf } from '../ui/parts/families.ts';
import { GameRules } from '../ui/rules/GameRules.tsx';
import { useStrings } from '../ui/services.ts';

interface Props {
  game: GameId;
  language: string;
  words: SiteWords;
}

function Odds({ game, words }: Props): JSX.Element {
  const { kind } = oddsOf(game);
  const { won, unknown } = fittedOf(game).odds;
  const dealsOf = (share: number): number => Math.round(share * ODDS_DEALS);
  return (
    <section class="panel odds">
      <h2>{words.oddsTitle}</h2>
      <p class="share">
        {useStrings().allGames.winnable[kind](useFormats().percent(Math.floor(100 * won) / 100))}
      </p>
      <p>{words.oddsMethod(ODDS_DEALS, dealsOf(won), dealsOf(unknown))}</p>
    </section>
  );
}

function Elsewhere({ game, language }: Props): JSX.Element {
  const strings = useStrings();
  const ifCurrent = (isCurrent: boolean): 'page' | undefined => (isCurrent ? 'page' : undefined);
  return (
    <nav class="elsewhere">
      <h2>{strings.nav.allGames}</h2>
      <ul>
        {FAMILIES.flatMap(gamesOf).map((other) => (
          <li key={other}>
            <a href={gamePageOf(language, other)} aria-current={ifCurrent(other === game)}>
              {mentionGame(strings, other)}
            </a>
          </li>
        ))}
      </ul>
      <h2>{strings.language.label}</h2>
      <ul>
        {LANGUAGES.map(({ tag, name }) => (
          <li key={tag}>
            <a href={gamePageOf(tag, game)} lang={tag} aria-current={ifCurrent(tag === language)}>
              {name}
            </a>
          </li>
        ))}
      </ul>
      {language !== LANGUAGES[0].tag && <p class="note">{strings.language.modelWritten}</p>}
    </nav>
  );
}

export function GamePage(props: Props): JSX.Element {
  const { game, words } = props;
  return (
    <main class="page game-page">
      <header>
        <a href="/" translate={false}>
          Solitaire TH
        </a>
        <Emblem game={game} />
        <h1>{mentionGame(useStrings(), game)}</h1>
        <p>{words.pitch}</p>
        <PlayLink game={game} />
      </header>
      <div class="panel rules">
        <GameRules game={game} />
      </div>
      <Odds {...props} />
      <PlayLink game={game} />
      <Elsewhere {...props} />
    </main>
  );
}
