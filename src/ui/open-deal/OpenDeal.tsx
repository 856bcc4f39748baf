import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Page } from '../parts/Page.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { parseDealEntry } from './deal-entry.ts';

/** For a classic FreeCell number, or a shared link, which an installed app has no bar to paste in. */
export function OpenDeal(): JSX.Element {
  const { router } = useServices();
  const { nav, openDeal } = useStrings();
  const [isWrong, setIsWrong] = useState(false);

  function open(event: Event): void {
    event.preventDefault();
    const path = parseDealEntry(`${new FormData(event.target as HTMLFormElement).get('deal')}`);
    if (path) router.go(path);
    else setIsWrong(true);
  }

  return (
    <Page title={nav.deal}>
      <form class="deal-form" onSubmit={open}>
        <label>
          {openDeal.label}
          <input
            name="deal"
            dir="ltr"
            autocomplete="off"
            autocapitalize="off"
            aria-invalid={isWrong}
            aria-describedby="deal-note"
          />
        </label>
        <button type="submit" class="button primary">
          {openDeal.button}
        </button>
      </form>
      <p id="deal-note" class={isWrong ? 'problem' : 'note'} aria-live="polite">
        <Text>{isWrong ? openDeal.wrong : openDeal.means}</Text>
      </p>
    </Page>
  );
}
