import type { Settings } from '../../play/preferences/settings.ts';

export type Command =
  'undo' | 'redo' | 'hint' | 'stock' | 'finish' | 'restart' | 'newDeal' | 'dealNow';

export type Commands = Partial<Record<Command, () => void>>;

const LETTERS: Record<string, Command> = {
  u: 'undo',
  h: 'hint',
  d: 'stock',
  a: 'finish',
  n: 'newDeal',
  r: 'restart',
};

/** Another script's letter, or an input method's. Punctuation belongs to no script. */
const NOT_LATIN = /^(?:[^\p{Script=Latin}\p{Script=Common}]+|Process)$/u;

/** The character on the key, or on a Thai or other non-Latin layout the letter at its place. */
function letterOf({ key = '', code = '' }: KeyboardEvent): string {
  return (NOT_LATIN.test(key) ? code.replace(/^Key/, '') : key).toLowerCase();
}

function commandFor(event: KeyboardEvent, settings: Settings): Command | undefined {
  if (event.altKey) return undefined;
  // No field takes this key, so it works from any.
  if (event.key === 'F2') return 'dealNow';
  if ((event.target as HTMLElement).closest('input:not([type]), select')) return undefined;
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) {
    return settings.current.peek().letterKeys && letter.length === 1 ? LETTERS[letter] : undefined;
  }
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  // Cmd+Y is the browser's history.
  return letter === 'y' && event.ctrlKey ? 'redo' : undefined;
}

/** Does what a key asks for. One that is held down repeats only the commands in `repeatable`. */
export function runShortcut(
  event: KeyboardEvent,
  settings: Settings,
  commands: Commands,
  repeatable: Command[] = [],
): void {
  const command = commandFor(event, settings);
  if (!command || !commands[command]) return;
  event.preventDefault();
  if (!event.repeat || repeatable.includes(command)) commands[command]();
}
