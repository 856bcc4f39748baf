import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REPORT_REASONS, type Report } from '../../protocol/reports.ts';
import { isolate } from '../format.ts';
import { Dialog } from '../parts/Dialog.tsx';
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
  const [state, setState] = useState<Awaited<ReturnType<typeof reports.send>> | 'sending'>();
  const isOver = state === 'sent' || state === 'not-found';

  async function send(reason: Report['reason']): Promise<void> {
    if (state === 'sending' || isOver) return;
    setState('sending');
    setState(await reports.send({ winId, reason }));
  }

  function status(): string {
    if (state === undefined) return words.means;
    if (state === 'sending' || isOver) return words[state];
    return `${failures[state]} ${words.notSent}`;
  }

  return (
    <Dialog title={words.title(isolate(name))} look="report" onClose={onClose}>
      {REPORT_REASONS.map((reason) => (
        <button
          key={reason}
          type="button"
          class="button"
          data-action={`report-${reason}`}
          data-once
          aria-disabled={isOver}
          onClick={() => void send(reason)}
        >
          {words.reasons[reason]}
        </button>
      ))}
      <p role="status" class="note">
        <Text>{status()}</Text>
      </p>
    </Dialog>
  );
}

/** Asks what is wrong with another player's win, and tells the operator. */
export function ReportButton({ isIcon, ...subject }: Subject & { isIcon?: boolean }): JSX.Element {
  const { report: words } = useStrings();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={isIcon ? 'round' : undefined}
        aria-label={words.title(isolate(subject.name))}
        data-action="report"
        data-once
        onClick={() => setIsOpen(true)}
      >
        {isIcon ? <Icon path={REPORT_ICON} /> : words.button}
      </button>
      {isOpen && <ReportDialog {...subject} onClose={() => setIsOpen(false)} />}
    </>
  );
}
