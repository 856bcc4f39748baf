import type { JSX } from 'preact';
import { familyOf } from '../../engine/games.ts';
import type { HelpSection } from '../i18n/shapes.ts';
import { FAMILIES, variantsOf } from '../parts/families.ts';
import { Page } from '../parts/Page.tsx';
import { useServices, useStrings } from '../services.ts';

function Section({ title, points, keys }: HelpSection): JSX.Element {
  return (
    <section class="help">
      <h2>{title}</h2>
      <ul>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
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

/** The rules of the game last played come first, and those of the other games last. */
export function Help(): JSX.Element {
  const { recentGames, settings } = useServices();
  const { relaxed } = settings.current.value;
  const { help, nav, games } = useStrings();
  const current = familyOf(recentGames.last);
  const [first, ...others] = [...new Set([current, ...FAMILIES])].map((family) => ({
    title: games[recentGames.lastAmong(variantsOf(family))],
    points: help.rules[family],
  }));
  const sections = help.sections.filter(({ isAboutRanking }) => !(relaxed && isAboutRanking));
  return (
    <Page title={nav.help}>
      {[first as HelpSection, ...sections, ...others].map((section) => (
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
