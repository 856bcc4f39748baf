import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Line } from '../../engine/log.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Playback } from '../../play/replays/playback.ts';
import { Board } from '../board/Board.tsx';
import { Narrator } from '../board/narration.ts';
import { BoardView } from '../board/view.ts';
import { keepFocus } from '../focus.ts';
import { Clock } from '../game/Clock.tsx';
import { useFormats } from '../i18n/formats.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { BackButton } from '../parts/BackButton.tsx';
import { Tool } from '../parts/Tool.tsx';
import { useServices, useStrings } from '../services.ts';

const SPEEDS = [1, 2, 4, 8, 16];

const PLAYER_ICONS = {
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  back: 'M6 5v14M19 5v14L9 12z',
  forward: 'M18 5v14M5 5v14l10-7z',
  speed: 'm5 6 6 6-6 6m8-12 6 6-6 6',
};

interface Props {
  rules: Rules;
  playback: Playback;
  /** Whose game it is, and the line beneath that. */
  title: string;
  standing: ComponentChildren;
  /** It was played with no clock in sight. */
  isRelaxed: boolean;
  /** At the end of the top bar. */
  buttons?: ComponentChildren;
  warning?: ComponentChildren;
  /** The first control of the toolbar, which leads to playing the deal. */
  tool: ComponentChildren;
  /** What stands between the board and the slider. */
  strip?: (view: BoardView) => ComponentChildren;
  besideSlider?: ComponentChildren;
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

function Scrubber({ playback, rules, besideSlider }: Props): JSX.Element {
  const strings = useStrings();
  const { replay: words } = strings;
  const formats = useFormats();
  const { lines } = playback;
  const step = playback.step.value;
  const [before, line] = [lines[step - 1], lines[step] as Line];
  const isPlay = before && line.before === before && line.last;
  const change = isPlay
    ? new Narrator(strings, rules).change(before.position, line.position, isPlay)
    : '';
  return (
    <div class="strip" dir="ltr">
      <input
        type="range"
        max={lines.length - 1}
        value={step}
        aria-label={words.position}
        aria-valuetext={`${words.action(step, lines.length - 1)} ${change}`}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="time" translate={false}>
        {formats.number(step)}/{formats.number(lines.length - 1)}
      </span>
      {besideSlider}
    </div>
  );
}

/** A game on the board, with the controls that step and play through it. */
export function Viewer(props: Props): JSX.Element {
  const { rules, playback } = props;
  const services = useServices();
  const strings = useStrings();
  const words = strings.replay;
  const { relaxed, relaxedClock } = services.settings.current.value;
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
        <BackButton />
        <div class="heading">
          <h1>
            <bdi>{props.title}</bdi> <small>{mentionGame(strings, rules.id)}</small>
          </h1>
          {props.standing}
        </div>
        <Clock seconds={seconds} hidden={(relaxed || props.isRelaxed) && !relaxedClock} />
        {props.buttons}
      </header>
      {props.warning}
      <Board view={view} position={playback.position} />
      <div class="aids">
        {props.strip?.(view)}
        <Scrubber {...props} />
      </div>
      <div class="toolbar">
        {props.tool}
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
