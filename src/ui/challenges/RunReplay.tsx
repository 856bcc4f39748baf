import type { JSX } from 'preact';
import { viewingOf } from '../../play/replays/viewing.ts';
import type { RouteOf } from '../../protocol/routes.ts';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { Page } from '../parts/Page.tsx';
import { useRetried } from '../parts/useRetried.ts';
import { WinViewer } from '../replay/Replay.tsx';
import { useServices, useStrings } from '../services.ts';
import { RunInTheWay } from './RunInTheWay.tsx';
import { useStandings } from './useStandings.ts';
import { describeProblem } from './words.ts';

function PlayFirst({ id, deal }: { id: string; deal: number }): JSX.Element {
  const { replay, challenge: words } = useStrings();
  const challenge = useServices().challenges.all.value?.find((each) => each.id === id);
  const standingOf = useStandings();
  const run = challenge && standingOf?.(challenge).runs[deal];
  const said = { title: replay.title, message: words.playFirst };
  return run && !run.verdict ? <RunInTheWay {...said} run={run} /> : <ErrorPage {...said} />;
}

/** A player's run of a challenge, for those who have had their own try. */
export function RunReplay({ id, deal, of }: RouteOf<'run-replay'>): JSX.Element {
  const { challenges } = useServices();
  const strings = useStrings();
  const { replay: words, challenge } = strings;
  const [viewing, retry] = useRetried(async () => {
    const found = await challenges.replay(id, deal, of);
    if (typeof found === 'string') return found;
    return viewingOf({
      replay: found.replay,
      name: found.name ?? challenge.nameless,
      dealId: null,
      mode: 'challenge',
    });
  });
  if (typeof viewing === 'object') return <WinViewer viewing={viewing} />;
  if (viewing === undefined)
    return (
      <Page title={words.title}>
        <p class="empty">{words.loading}</p>
      </Page>
    );
  if (viewing === 'broken') return <ErrorPage title={words.title} message={words.missing.broken} />;
  if (viewing === 'not-yet') return <PlayFirst id={id} deal={deal} />;
  return (
    <ErrorPage title={words.title} message={describeProblem(strings, viewing)} onRetry={retry} />
  );
}
