import type { JSX } from 'preact';
import { text } from '../i18n/text.ts';
import { Page } from '../parts/Page.tsx';

export function Help(): JSX.Element {
  const { help, nav } = text.value;
  return (
    <Page title={nav.help}>
      {help.sections.map(({ title, points, keys }) => (
        <section key={title} class="help">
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
                    <kbd>{key}</kbd>
                  </dt>
                  <dd>{meaning}</dd>
                </div>
              ))}
            </dl>
          )}
        </section>
      ))}
    </Page>
  );
}
