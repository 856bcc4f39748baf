import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Replay } from '../../engine/verify.ts';
import { Playback } from '../../play/replays/playback.ts';
import { openViewing, type Viewing } from '../../play/replays/viewing.ts';
import type { RouteOf } from '../../protocol/routes.ts';
import { formatTime } from '../format.ts';
import { ReportButton } from '../leaderboards/Report.tsx';
import { pathOf } from '../navigation/paths.ts';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Page } from '../parts/Page.tsx';
import { useRetried } from '../parts/useRetried.ts';
import { useServices, useStrings } from '../services.ts';
import { Viewer } from './Viewer.tsx';

const REPLAY_ICONS = {
  save: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  race: 'M6 21V4h13l-3 4.5 3 4.5H6',
};

/** As `solitaire-th verify` reads it. */
function saveAsFile(replay: Replay): void {
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(`${JSON.stringify(replay)}\n`)}`;
  link.download = `${replay.game}-${replay.seed}.json`;
  link.click();
}

export function WinViewer({ viewing }: { viewing: Viewing }): JSX.Element {
  const { replay, name, rules, lines, verdict, dealId, winId, held, mode } = viewing;
  const { relaxed, relaxedClock } = useServices().settings.current.value;
  const hidesTime = mode === 'untimed' || ((relaxed || mode === 'relaxed') && !relaxedClock);
  const { replay: words, problems, leaderboard, result } = useStrings();
  // A relaxed or untimed win may take as long as it likes.
  const isUnhurried = !verdict.ok && verdict.code === 'too-long' && name === null;
  const unverified = isUnhurried ? result.won : words.notVerified;
  // Saving it or racing it would give its seed away.
  const isSecret = mode === 'challenge';
  const playback = useMemo(() => new Playback(lines, replay.times), []);
  return (
    <Viewer
      rules={rules}
      playback={playback}
      title={name ?? leaderboard.you}
      isRelaxed={mode === 'relaxed'}
      standing={
        <p class={verdict.ok ? 'standing' : 'standing practice'}>
          {hidesTime && (verdict.ok || isUnhurried)
            ? result.won
            : verdict.ok
              ? words.verified(formatTime(verdict.timeMs))
              : unverified}
        </p>
      }
      buttons={
        !isSecret && (
          <button
            type="button"
            class="round"
            aria-label={words.save}
            data-once
            onClick={() => saveAsFile(replay)}
          >
            <Icon path={REPLAY_ICONS.save} />
          </button>
        )
      }
      besideSlider={
        name !== null &&
        !isSecret && <ReportButton isIcon winId={winId ?? replay.seed} name={name} />
      }
      strip={() => held && <p class="strip">{words.held}</p>}
      warning={!verdict.ok && !isUnhurried && <p class="warning">{problems[verdict.code]}</p>}
      tool={
        !isSecret && (
          <a
            class="tool"
            href={pathOf({
              screen: 'play',
              game: replay.game,
              seed: replay.seed,
              race: { deal: dealId, win: winId },
            })}
            data-intent="new"
          >
            <Icon path={REPLAY_ICONS.race} />
            {words.race}
          </a>
        )
      }
    />
  );
}

export function ReplayScreen({ winId, dealId, pass }: RouteOf<'replay'>): JSX.Element {
  const services = useServices();
  const { replay: words, failures } = useStrings();
  const [viewing, retry] = useRetried(() =>
    openViewing(services.replays, winId, dealId ?? null, pass),
  );
  if (typeof viewing === 'object') return <WinViewer viewing={viewing} />;
  if (viewing === undefined) {
    return (
      <Page title={words.title}>
        <p class="empty">{words.loading}</p>
      </Page>
    );
  }
  const isMissing =
    viewing === 'not-found' ||
    viewing === 'removed' ||
    viewing === 'day-open' ||
    viewing === 'broken';
  if (isMissing) return <ErrorPage title={words.title} message={words.missing[viewing]} />;
  return (
    <ErrorPage
      title={words.title}
      message={`${failures[viewing]} ${words.needsServer}`}
      onRetry={retry}
    />
  );
}
