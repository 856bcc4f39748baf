import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Line } from '../../engine/log.ts';
import type { Replay } from '../../engine/verify.ts';
import { Playback } from '../../play/replays/playback.ts';
import { openViewing, type Viewing } from '../../play/replays/viewing.ts';
import { Board } from '../board/Board.tsx';
import { Narrator } from '../board/narration.ts';
import { BoardView } from '../board/view.ts';
import { keepFocus } from '../focus.ts';
import { formatTime } from '../format.ts';
import { Clock } from '../game/Clock.tsx';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import { dealPath, type RouteOf } from '../navigation/routes.ts';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Page } from '../parts/Page.tsx';
import { Tool } from '../parts/Tool.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useLazyServices } from '../services.ts';

const SPEEDS = [1, 2, 4, 8, 16];

const PLAYER_ICONS = {
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  back: 'M6 5v14M19 5v14L9 12z',
  forward: 'M18 5v14M5 5v14l10-7z',
  speed: 'm5 6 6 6-6 6m8-12 6 6-6 6',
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

function listenToKeys(playback: Playback): () => void {
  const step = (by: number) => (): void => playback.seek(playback.step.peek() + by);
  const keys: Record<string, () => void> = {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    ' ': () => playback.toggle(),
  };
  function onKey(event: KeyboardEvent): void {
    const taker = event.key === ' ' ? 'button' : 'input';
    const command = event.altKey || event.metaKey ? undefined : keys[event.key];
    if (!command || (event.target as Element).closest(taker)) return;
    event.preventDefault();
    command();
  }
  document.addEventListener('keydown', onKey);
  return () => {
    document.removeEventListener('keydown', onKey);
    playback.pause();
  };
}

function Scrubber({ playback, viewing }: { playback: Playback; viewing: Viewing }): JSX.Element {
  const strings = useLazyStrings();
  const { replay: words } = strings;
  const { lines, rules } = viewing;
  const step = playback.step.value;
  const [before, line] = [lines[step - 1], lines[step] as Line];
  const isPlay = before && line.before === before && line.last;
  const change = isPlay
    ? new Narrator(strings, rules).change(before.position, line.position, isPlay)
    : '';
  return (
    <div class="aids strip">
      <input
        type="range"
        max={lines.length - 1}
        value={step}
        aria-label={words.position}
        aria-valuetext={`${words.action(step, lines.length - 1)} ${change}`}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="time" translate={false}>
        {step}/{lines.length - 1}
      </span>
    </div>
  );
}

function Viewer({ viewing }: { viewing: Viewing }): JSX.Element {
  const services = useLazyServices();
  const { replay, name, rules, lines, verdict, dealId, winId } = viewing;
  const { games, nav, replay: words, problems, leaderboard } = useLazyStrings();
  const playback = useMemo(() => new Playback(lines, replay.times), []);
  const view = useMemo(() => new BoardView(services, rules, playback.position.peek()), []);
  const seconds = useComputed(() => Math.floor(playback.clockMs.value / 1000));
  const { isPlaying, speed, step } = playback;
  const nextSpeed = (): void => {
    speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 1;
  };

  useEffect(() => {
    keepFocus();
    return listenToKeys(playback);
  }, []);

  return (
    <main class="play watching" tabIndex={-1}>
      <header class="bar">
        <button
          type="button"
          class="round"
          aria-label={nav.back}
          onClick={() => services.router.back()}
        >
          <Icon path={ICONS.back} />
        </button>
        <div class="heading">
          <h1>
            <bdi>{name ?? leaderboard.you}</bdi> <small>{games[replay.game].join(', ')}</small>
          </h1>
          <p class={verdict.ok ? 'standing' : 'standing practice'}>
            {verdict.ok ? words.verified(formatTime(verdict.timeMs)) : words.notVerified}
          </p>
        </div>
        <Clock seconds={seconds} />
        <button
          type="button"
          class="round"
          aria-label={words.save}
          data-once
          onClick={() => saveAsFile(replay)}
        >
          <Icon path={PLAYER_ICONS.save} />
        </button>
      </header>
      {!verdict.ok && <p class="warning">{problems[verdict.code]}</p>}
      <Board view={view} position={playback.position} />
      <Scrubber viewing={viewing} playback={playback} />
      <div class="toolbar">
        <a
          class="tool"
          href={dealPath(replay, { deal: dealId, win: winId })}
          data-intent="continue"
        >
          <Icon path={PLAYER_ICONS.race} />
          {words.race}
        </a>
        <Tool
          action="step-back"
          icon={PLAYER_ICONS.back}
          label={words.back}
          onPress={() => playback.seek(step.peek() - 1)}
        />
        <Tool
          action="play"
          icon={isPlaying.value ? PLAYER_ICONS.pause : PLAYER_ICONS.play}
          label={isPlaying.value ? words.pause : words.play}
          onPress={() => playback.toggle()}
        />
        <Tool
          action="step"
          icon={PLAYER_ICONS.forward}
          label={words.forward}
          onPress={() => playback.seek(step.peek() + 1)}
        />
        <Tool
          action="speed"
          icon={PLAYER_ICONS.speed}
          label={words.speed(speed.value)}
          onPress={nextSpeed}
        />
      </div>
    </main>
  );
}

export function ReplayScreen({ winId, dealId }: RouteOf<'replay'>): JSX.Element {
  const services = useLazyServices();
  const { replay: words, failures } = useLazyStrings();
  const viewing = useLoaded(() => openViewing(services, winId, dealId ?? null));
  if (typeof viewing === 'object') return <Viewer viewing={viewing} />;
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
  const message = isMissing ? words.missing[viewing] : `${failures[viewing]} ${words.needsServer}`;
  return <ErrorPage title={words.title} message={message} />;
}
