import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  MAX_FILE_MB,
  type Merged,
  type Packed,
  pack,
  parseFile,
  unpack,
} from '../../play/transfer/transfer.ts';
import { isolate } from '../format.ts';
import type { Strings } from '../i18n/strings.ts';
import { useServices, useStrings } from '../services.ts';
import { MergeChoice } from '../wins/SomeoneElse.tsx';
import { saveFile } from './save-file.ts';

type TransferStrings = Strings['transfer'];

/** What came of the last press. It is worded as it is drawn, since a file can change the language. */
type Outcome =
  | { kind: 'idle' | 'working' }
  | { kind: 'saved' | 'needs-press'; packed: Packed }
  | { kind: 'merged'; merged: Merged }
  | { kind: 'problem'; problem: keyof TransferStrings['problems'] | 'too-large' | 'storage' };

function describeMerge(merged: Merged, { transfer, owner }: Strings): (string | false)[] {
  const { added } = transfer;
  const gains = [
    ...(['wins', 'deals', 'friends', 'challenges', 'updated', 'settings'] as const).map(
      (what) => merged[what] > 0 && added[what](merged[what]),
    ),
    !!merged.player && owner.recovered(isolate(merged.player)),
  ];
  return [
    ...(gains.some(Boolean) ? gains : [added.nothing]),
    merged.settingsKept > 0 && added.settingsKept,
    merged.friendsLeftOut > 0 && added.friendsLeftOut(merged.friendsLeftOut),
  ];
}

function describe(outcome: Outcome, strings: Strings): (string | false)[] {
  const { transfer, form } = strings;
  switch (outcome.kind) {
    case 'working':
      return [transfer.working];
    case 'needs-press':
      return [transfer.pressAgain];
    case 'saved': {
      const { file, damaged } = outcome.packed;
      return [transfer.saved(isolate(file.name)), damaged > 0 && transfer.leftOut(damaged)];
    }
    case 'merged':
      return describeMerge(outcome.merged, strings);
    case 'problem': {
      const { problem } = outcome;
      if (problem === 'too-much') return [transfer.problems[problem]];
      const others = {
        'too-large': transfer.tooLarge(MAX_FILE_MB),
        storage: form.problems.storage,
      };
      return [{ ...transfer.problems, ...others }[problem], transfer.unchanged];
    }
    default:
      return [];
  }
}

/** Saving the player's belongings to a file, and adding a file's to them. */
export function Transfer(): JSX.Element {
  const services = useServices();
  const strings = useStrings();
  const { transfer } = strings;
  const [outcome, setOutcome] = useState<Outcome>({ kind: 'idle' });
  const [isSomeoneElse, setIsSomeoneElse] = useState(false);
  const status = useRef<HTMLDivElement>(null);
  const sentences = describe(outcome, strings).filter((sentence) => sentence !== false);
  useLayoutEffect(() => {
    if (sentences.length > 0) status.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  function run(work: Promise<Outcome>): void {
    setOutcome({ kind: 'working' });
    work.then(setOutcome, () => setOutcome({ kind: 'problem', problem: 'storage' }));
  }

  async function save(): Promise<Outcome> {
    const ready = outcome.kind === 'needs-press' ? outcome.packed : null;
    const packed = ready ?? (await pack(services));
    if (!packed) return { kind: 'problem', problem: 'too-much' };
    const saving = await saveFile(packed.file, ready !== null);
    return saving === 'cancelled' ? { kind: 'idle' } : { kind: saving, packed };
  }

  async function open(field: HTMLInputElement, file: File): Promise<Outcome> {
    const parsed = await parseFile(file);
    // Or choosing the same file again would be no change, and do nothing.
    field.value = '';
    if (typeof parsed === 'string') return { kind: 'problem', problem: parsed };
    const merged = await unpack(services, parsed, isSomeoneElse);
    setIsSomeoneElse(false);
    return { kind: 'merged', merged };
  }

  return (
    <section class="transfer">
      <h3>{transfer.title}</h3>
      <p class="note">
        {transfer.means} <strong>{transfer.warning}</strong>
      </p>
      <button
        type="button"
        class="button"
        data-action="export"
        data-once
        onClick={() => outcome.kind === 'working' || run(save())}
      >
        {transfer.save}
      </button>
      <MergeChoice isOn={isSomeoneElse} onChange={setIsSomeoneElse} />
      <label class="button">
        <input
          type="file"
          onChange={({ currentTarget: field }) =>
            field.files?.[0] && run(open(field, field.files[0]))
          }
        />
        <span>{transfer.open}</span>
      </label>
      <div role="status" class={outcome.kind === 'problem' ? 'problem' : undefined} ref={status}>
        {sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </section>
  );
}
