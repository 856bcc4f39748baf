import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { resetBalance } from '../../play/records/balance.ts';
import { useBalance } from '../game/useBalance.ts';
import { Figures } from '../parts/Figures.tsx';
import { useServices, useStrings } from '../services.ts';

/** A game's running balance, if it has one. Its reset is folded away, and so takes two presses. */
export function Balance({ game }: { game: GameId }): JSX.Element | null {
  const { deals, records, notices } = useServices();
  const { balance: words, form } = useStrings();
  const balance = useBalance(game);
  if (balance === null) return null;

  async function reset(button: HTMLElement): Promise<void> {
    const section = button.closest('details');
    section?.removeAttribute('open');
    section?.querySelector('summary')?.focus();
    const isSaved = await resetBalance(deals, records.deals.peek() ?? [], game);
    if (!isSaved) notices.notify(form.problems.storage);
  }

  return (
    <div class="balance">
      <Figures figures={[[words.title, balance]]} inRows />
      <details class="section">
        <summary>{words.reset}</summary>
        <p>{words.resetMeans}</p>
        <button
          type="button"
          class="button danger"
          data-action="reset-balance"
          data-once
          data-guarded
          onClick={(event) => void reset(event.currentTarget)}
        >
          {words.confirmReset}
        </button>
      </details>
    </div>
  );
}
