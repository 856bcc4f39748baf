import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { REPORT_REASONS, type Report } from '../../protocol/reports.ts';
import { isolate } from '../format.ts';
import { Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';

const REPORT_ICON = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 5v5m0 3.5v.01';

interface Subject {
  winId: string;
  name: string;
}

function ReportDialog({ winId, name, onClose }: Subject & { onClose(): void }): JSX.Element {
  const { reports } = useServices();
  const { report: words, failures } = useStrings();
  const dialog = useRef<HTMLDialogElement>(null);
  const [state, setState] = useState<Awaited<ReturnType<typeof reports.send>> | 'sending'>();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function send(reason: Report['reason']): Promise<void> {
    if (state === 'sending') return;
    setState('sending');
    setState(await reports.send({ winId, reason }));
    // The button that was pressed may be about to go.
    dialog.current?.querySelector<HTMLElement>('[data-action="close"]')?.focus();
  }

  function status(): string {
    if (state === undefined) return words.means;
    if (state === 'sending' || state === 'sent' || state === 'not-found') return words[state];
    return `${failures[state]} ${words.notSent}`;
  }

  const title = words.title(isolate(name));
  const isOver = state === 'sent' || state === 'not-found';
  return (
    <dialog
      class="report-dialog"
      aria-label={title}
      data-guarded
      ref={dialog}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <h2>{title}</h2>
      {REPORT_REASONS.map((reason) => (
        <button
          key={reason}
          type="button"
          class="button"
          data-action={`report-${reason}`}
          data-once
          disabled={isOver}
          onClick={() => void send(reason)}
        >
          {words.reasons[reason]}
        </button>
      ))}
      <p role="status">
        <Text>{status()}</Text>
      </p>
      <button
        type="button"
        class={isOver ? 'button primary' : 'button'}
        data-action="close"
        onClick={() => dialog.current?.close()}
      >
        <Text>{state === undefined ? words.cancel : words.close}</Text>
      </button>
    </dialog>
  );
}

/** Asks what is wrong with another player's win, and tells the operator. */
export function ReportButton({ look, ...subject }: Subject & { look: string }): JSX.Element {
  const { report: words } = useStrings();
  const [isOpen, setIsOpen] = useState(false);
  const label = words.title(isolate(subject.name));
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={label}
        title={label}
        data-action="report"
        data-once
        onClick={() => setIsOpen(true)}
      >
        <Icon path={REPORT_ICON} />
      </button>
      {isOpen && <ReportDialog {...subject} onClose={() => setIsOpen(false)} />}
    </>
  );
}
