import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { GAMES } from '../../engine/games.ts';
import { followLog, type Line } from '../../engine/log.ts';
import { splitActions } from '../../engine/notation.ts';
import { isSeed } from '../../engine/seeds.ts';
import { type Replay, verify } from '../../engine/verify.ts';
import { Playback } from '../../play/playback.ts';
import { findRun, type Run } from '../../sync/replays.ts';
import { address, goBack } from '../address.ts';
import { Board } from '../board/Board.tsx';
import { BoardView } from '../board/view.ts';
import { keepFocus } from '../focus.ts';
import { formatSeconds, formatTime } from '../format.ts';
import { text } from '../i18n/text.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Problem } from '../parts/Problem.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { describeChange } from '../play/narration.ts';
import { Tool } from '../play/Toolbar.tsx';
import { racePath } from './paths.ts';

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

interface ViewerProps {
  run: Run;
  lines: Line[];
  dealId: string | null;
}

function Scrubber({ playback, run, lines }: ViewerProps & { playback: Playback }): JSX.Element {
  const words = text.value.replay;
  const step = playback.step.value;
  const [before, line] = [lines[step - 1], lines[step] as Line];
  const isPlay = before && line.before === before && line.last;
  const change = isPlay
    ? describeChange(GAMES[run.replay.game], before.position, line.position, isPlay)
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
      <span class="time">
        {step}/{lines.length - 1}
      </span>
    </div>
  );
}

function Viewer(props: ViewerProps): JSX.Element {
  const { replay, name } = props.run;
  const { games, nav, play, replay: words, problems, tables } = text.value;
  const playback = useMemo(() => new Playback(props.lines, replay.times), []);
  const view = useMemo(() => new BoardView(GAMES[replay.game], playback.position.peek()), []);
  const verdict = useMemo(() => verify(replay), []);
  const time = useComputed(() => formatSeconds(Math.floor(playback.clockMs.value / 1000)));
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
        <button type="button" class="round" aria-label={nav.back} onClick={goBack}>
          <Icon path={ICONS.back} />
        </button>
        <div class="heading">
          <h1>
            <bdi>{name ?? tables.you}</bdi> <small>{games[replay.game].join(', ')}</small>
          </h1>
          <p class={verdict.ok ? 'standing' : 'standing practice'}>
            {verdict.ok ? words.verified(formatTime(verdict.timeMs)) : words.notVerified}
          </p>
        </div>
        <span class="clock" role="timer" aria-label={play.clock}>
          {time}
        </span>
        <button
          type="button"
          class="round"
          aria-label={words.save}
          onClick={() => saveAsFile(replay)}
        >
          <Icon path={PLAYER_ICONS.save} />
        </button>
      </header>
      {!verdict.ok && <p class="warning">{problems[verdict.code]}</p>}
      <Board view={view} position={playback.position} />
      <Scrubber {...props} playback={playback} />
      <div class="toolbar">
        <a class="tool" href={racePath(replay, props.dealId)} data-intent="new">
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

export function ReplayScreen({ seed }: { seed: string }): JSX.Element | null {
  const { replay: words } = text.value;
  const dealId = address.value.query.get('deal');
  // FreeCell takes every form of seed.
  const run = useLoaded(
    async () => (isSeed('freecell', seed) ? findRun(seed, dealId) : 'not-found'),
    `${seed} ${dealId}`,
  );
  const lines = useMemo(() => {
    if (typeof run !== 'object') return null;
    const { game, actions, times } = run.replay;
    const followed = isSeed(game, seed) ? followLog(game, seed, splitActions(actions)) : null;
    return followed?.length === times.length + 1 ? followed : null;
  }, [run]);

  if (run === undefined) return <Problem title={words.title} message={words.loading} />;
  if (typeof run === 'string') return <Problem title={words.title} message={words.missing[run]} />;
  if (!lines) return <Problem title={words.title} message={words.broken} />;
  return <Viewer key={run} run={run} lines={lines} dealId={dealId} />;
}
