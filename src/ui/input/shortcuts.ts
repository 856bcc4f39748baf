import type { Settings } from '../../play/preferences/settings.ts';
import type { Listeners } from './listeners.ts';

export type Command = 'undo' | 'redo' | 'hint' | 'stock' | 'finish' | 'newDeal';

const LETTERS: Record<string, Command> = {
  u: 'undo',
  h: 'hint',
  d: 'stock',
  a: 'finish',
  n: 'newDeal',
};

/** Another script's letter, or an input method's. Punctuation belongs to no script. */
const NOT_LATIN = /^(?:[^\p{Script=Latin}\p{Script=Common}]+|Process)$/u;

/** The character on the key, or on a Thai or other non-Latin layout the letter at its place. */
function letterOf({ key = '', code = '' }: KeyboardEvent): string {
  return (NOT_LATIN.test(key) ? code.replace(/^Key/, '') : key).toLowerCase();
}

function commandFor(event: KeyboardEvent, settings: Settings): Command | undefined {
  const isTyping = (event.target as HTMLElement).closest('input, select, textarea, dialog');
  if (isTyping || event.altKey) return undefined;
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) {
    return settings.current.peek().letterKeys && letter.length === 1 ? LETTERS[letter] : undefined;
  }
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  // Cmd+Y is the browser's history.
  return letter === 'y' && event.ctrlKey ? 'redo' : undefined;
}

/** A key that is held down repeats only the commands in `repeatable`. */
export function listenToShortcuts(
  listeners: Listeners,
  settings: Settings,
  commands: Record<Command, () => void>,
  repeatable: Command[],
): void {
  function onKey(event: KeyboardEvent): void {
    const command = commandFor(event, settings);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || repeatable.includes(command)) commands[command]();
  }
  listeners.on(document, 'keydown', onKey);
}
