import { whenParsed } from './parsed.ts';

export interface LoadingWords {
  late: string;
  failed: string;
  reload: string;
}

/** Says that a script is late or has failed. It is plain DOM, since that script may be Preact. */
export class LoadingNotice {
  private readonly box = document.createElement('div');
  private shown: 'late' | 'failed' | null = null;

  /** `reader` gives the player's language, which the rest of the page may not be in yet. */
  constructor(private readonly reader: () => { tag: string; dir: string; words: LoadingWords }) {
    this.box.className = 'loading-notice';
    this.box.setAttribute('role', 'alert');
  }

  show(trouble: 'late' | 'failed'): void {
    if (this.shown === trouble) return;
    this.shown = trouble;
    const { tag, dir, words } = this.reader();
    Object.assign(this.box, { lang: tag, dir, textContent: words[trouble] });
    // No retry brings a file that a deploy has removed.
    if (trouble === 'failed') this.box.append(reloadButton(words.reload));
    whenParsed(() => this.shown && document.body.append(this.box));
  }

  hide(): void {
    this.shown = null;
    this.box.remove();
  }
}

function reloadButton(label: string): HTMLElement {
  const button = document.createElement('button');
  button.addEventListener('click', () => location.reload());
  return Object.assign(button, { className: 'button', textContent: label });
}
