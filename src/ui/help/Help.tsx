import type { JSX } from 'preact';
import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import { mentionGame } from '../i18n/game-names.ts';
import type { HelpSection } from '../i18n/shapes.ts';
import { FAMILIES, gamesOf } from '../parts/families.ts';
import { Page } from '../parts/Page.tsx';
import { useServices, useStrings } from '../services.ts';
import { describeRules } from './rules.ts';
import { tipsFor } from './tips.ts';

function Points({ points }: { points: string[] }): JSX.Element {
  return (
    <ul>
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

function Section({ title, points, keys }: HelpSection): JSX.Element {
  return (
    <section class="help">
      <h2>{title}</h2>
      <Points points={points} />
      {keys && (
        <dl>
          {keys.map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd dir="ltr">{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}

function GameRules({ game }: { game: GameId }): JSX.Element {
  const strings = useStrings();
  const rules = rulesOf(game);
  return (
    <Points points={[...describeRules(strings, rules), ...tipsFor(strings, rules.declared)]} />
  );
}

/** The rules of the game last played come first. Each other game's are folded away under them. */
export function Help(): JSX.Element {
  const { recentGames, settings } = useServices();
  const { relaxed } = settings.current.value;
  const strings = useStrings();
  const { help, nav } = strings;
  const current = recentGames.lastInThisTab;
  const others = FAMILIES.flatMap(gamesOf).filter((game) => game !== current);
  const sections = help.sections.filter(({ isAboutRanking }) => !(relaxed && isAboutRanking));
  return (
    <Page title={nav.help}>
      <section class="help">
        <h2>{mentionGame(strings, current)}</h2>
        <GameRules game={current} />
      </section>
      <details class="help section">
        <summary>{help.otherRules}</summary>
        {others.map((game) => (
          <details key={game} class="other-rules">
            <summary>{mentionGame(strings, game)}</summary>
            <GameRules game={game} />
          </details>
        ))}
      </details>
      {sections.map((section) => (
        <Section key={section.title} {...section} />
      ))}
      <p class="links">
        <a href="/licences.txt" target="_blank" rel="noopener">
          {help.licences}
        </a>
      </p>
    </Page>
  );
}
