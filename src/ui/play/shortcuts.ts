import { settings } from '../../play/settings.ts';

export type Command = 'undo' | 'redo' | 'hint' | 'stock' | 'finish' | 'newDeal';

const LETTERS: Record<string, Command> = {
  u: 'undo',
  h: 'hint',
  d: 'stock',
  a: 'finish',
  n: 'newDeal',
};

/** The letter on the key, or on a Thai or other non-Latin layout the one at its place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}

function commandFor(event: KeyboardEvent): Command | undefined {
  const isTyping = (event.target as HTMLElement).closest('input, select, textarea, dialog');
  if (isTyping || event.altKey) return undefined;
  const letter = letterOf(event);
  if (!event.ctrlKey && !event.metaKey) {
    return settings.peek().letterKeys && letter.length === 1 ? LETTERS[letter] : undefined;
  }
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  // Cmd+Y is the browser's history.
  return letter === 'y' && event.ctrlKey ? 'redo' : undefined;
}

/** Returns how to stop listening. */
export function listenToShortcuts(commands: Record<Command, () => void>): () => void {
  function onKey(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    // A key that is held down must not confirm its own New deal.
    if (!event.repeat || command !== 'newDeal') commands[command]();
  }
  document.addEventListener('keydown', onKey);
  return () => document.removeEventListener('keydown', onKey);
}
