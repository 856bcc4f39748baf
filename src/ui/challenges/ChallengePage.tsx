import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ChallengeProblem, SeenChallenge } from '../../play/challenges/challenges.ts';
import { isOver, type Standing } from '../../play/challenges/standing.ts';
import { hasRunOut } from '../../play/session/deals.ts';
import { isolate } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { pathOf } from '../navigation/paths.ts';
import { Emblem } from '../parts/Emblem.tsx';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { Page } from '../parts/Page.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { SyncNow } from '../wins/SyncNow.tsx';
import { Afterwards } from './Afterwards.tsx';
import { GiveUp } from './GiveUp.tsx';
import { Invite } from './Invite.tsx';
import { RunRefusal } from './RunRefusal.tsx';
import { Standings } from './Standings.tsx';
import { Start } from './Start.tsx';
import { useStandings } from './useStandings.ts';
import { describeMaker, describeProblem } from './words.ts';

/** Reads the standings as the page opens or comes to the front, and when `key` changes. It never polls. */
function useReading(id: string, key: unknown): [ChallengeProblem | null, () => void] {
  const { challenges } = useServices();
  const [problem, setProblem] = useState<ChallengeProblem | null>(null);

  async function read(): Promise<void> {
    const found = await challenges.read(id);
    setProblem(typeof found === 'string' ? found : null);
  }

  useEffect(() => {
    const listening = new AbortController();
    const readIfShown = (): void => void (document.hidden || read());
    void read();
    document.addEventListener('visibilitychange', readIfShown, listening);
    addEventListener('online', readIfShown, listening);
    return () => listening.abort();
  }, [key]);
  return [problem, () => void read()];
}

function Terms({
  challenge,
  standing,
}: {
  challenge: SeenChallenge;
  standing: Standing;
}): JSX.Element {
  const strings = useStrings();
  const words = strings.challenge;
  const formats = useFormats();
  const { game, deals, by, closesAt, playedFirst } = challenge;
  const isMaker = by.id === standing.entrant?.id;
  const closing = formats.date(closesAt, { day: 'numeric', month: 'long' });
  return (
    <div class="terms">
      <Emblem game={game} />
      <h2>
        <Text>
          {!isMaker && by.name && !standing.entry
            ? words.invites(isolate(by.name))
            : describeMaker(strings, challenge, standing.entrant?.id)}
        </Text>
      </h2>
      <p>
        <strong>{mentionGame(strings, game)}</strong> · {words.deals(deals)}
      </p>
      <p class="note">
        {words.means} {playedFirst && words.playedFirst}{' '}
        {Date.now() <= closesAt ? words.openUntil(closing) : words.closed}
      </p>
    </div>
  );
}

/** What has become of the device's runs that the standings do not show. */
function OwnRuns({ standing: { runs, unsent, entry } }: { standing: Standing }): JSX.Element {
  const { challenge: words } = useStrings();
  const last = runs.filter(Boolean).at(-1);
  // The device's clock has jumped, and the server would hold the next deal back for its own hour.
  const isCutShort = last && hasRunOut(last) && entry?.runs[last.origin.deal]?.state === 'playing';
  return (
    <>
      {unsent.length > 0 && (
        <p class="banner">
          <Text>{words.waiting}</Text>
          <SyncNow />
        </p>
      )}
      {last?.verdict && last.verdict !== 'taken' && (
        <RunRefusal run={last} verdict={last.verdict} />
      )}
      {isCutShort && <GiveUp run={last} />}
    </>
  );
}

/** Where a challenge's link leads. No clock runs here. */
export function ChallengePage({ id }: { id: string }): JSX.Element {
  const { challenges } = useServices();
  const strings = useStrings();
  const words = strings.challenge;
  const formats = useFormats();
  const challenge = challenges.all.value?.find((each) => each.id === id);
  const standingOf = useStandings();
  const standing = challenge && standingOf?.(challenge);
  const [problem, retry] = useReading(id, standing?.unsent.length ?? 0);

  if (!challenge && problem) {
    const message = describeProblem(strings, problem);
    return (
      <ErrorPage
        title={words.title}
        message={message}
        onRetry={problem === 'not-found' ? undefined : retry}
      />
    );
  }
  if (!challenge || !standing)
    return (
      <Page title={words.title}>
        <p class="empty">{strings.list.loading}</p>
      </Page>
    );
  const { next, seenAt, closesAt } = challenge;
  const isRematch = challenges.all.value?.some((each) => each.next === id);
  return (
    <Page title={isRematch ? words.rematch : words.title} isOpen>
      <section class="panel">
        <Terms challenge={challenge} standing={standing} />
        {next && (
          <p class="banner">
            {words.hasRematch}
            <a
              class="button primary"
              href={pathOf({ screen: 'challenge', id: next })}
              data-action="rematch"
            >
              {words.toRematch}
            </a>
          </p>
        )}
        {standing.turn !== null && (
          <Start challenge={challenge} standing={standing} turn={standing.turn} />
        )}
        <OwnRuns standing={standing} />
        {standing.isFinished && <Afterwards challenge={challenge} standing={standing} />}
        {Date.now() <= closesAt && (
          <div class="links">
            <Invite challenge={challenge} />
          </div>
        )}
      </section>
      <section class="panel">
        <h2>{words.standings}</h2>
        {problem && (
          <p class="banner" role="status">
            <Text>{`${problem === 'not-found' ? words.gone : describeProblem(strings, problem)} ${words.seen(formats.age(seenAt))}`}</Text>
            <button type="button" class="button" onClick={retry}>
              {strings.list.retry}
            </button>
          </p>
        )}
        <Standings
          challenge={challenge}
          standing={standing}
          canWatch={!problem}
          isPublic={isOver(challenge)}
        />
      </section>
    </Page>
  );
}
