import type { Settings } from '../play/preferences/settings.ts';

export type Cue = 'move' | 'stock' | 'home' | 'undo' | 'refusal' | 'win';

/** Pitch in hertz, start and length in seconds. */
type Note = [pitch: number, start: number, length: number];

/** The chimes are on a pentatonic scale, like a ranat's. */
const NOTES: Record<Cue, Note[]> = {
  move: [[190, 0, 0.06]],
  stock: [[260, 0, 0.04]],
  undo: [[150, 0, 0.07]],
  home: [
    [659, 0, 0.14],
    [880, 0.06, 0.22],
  ],
  refusal: [
    [130, 0, 0.08],
    [110, 0.09, 0.1],
  ],
  win: [523, 587, 659, 784, 880, 1047, 1319].map((pitch, i) => [pitch, 0.15 + i * 0.09, 0.5]),
};

const VIBRATION_MS: Partial<Record<Cue, number[]>> = {
  move: [6],
  home: [12],
  refusal: [18, 40, 18],
  win: [30, 60, 30, 60, 80],
};

const VOLUME = 0.2;

function strike(audio: AudioContext, [pitch, start, length]: Note): void {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(gain).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}

/** Sounds and vibrates, as the settings allow. */
export class Sound {
  private context: AudioContext | undefined;

  constructor(private readonly settings: Settings) {}

  play(cue: Cue): void {
    const { sound, vibration } = this.settings.current.peek();
    const pattern = VIBRATION_MS[cue];
    if (vibration && pattern) navigator.vibrate?.(pattern);
    if (!sound) return;
    this.context ??= new AudioContext();
    // iOS suspends it whenever the app leaves the front.
    this.context.resume().catch(() => {});
    for (const note of NOTES[cue]) strike(this.context, note);
  }
}
