import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type Belongings,
  MAX_FILE_MB,
  type Merged,
  type Packed,
  pack,
  parseFile,
  type TwoKeys,
  unpack,
} from '../../play/transfer/transfer.ts';
import { isolate } from '../format.ts';
import type { Strings } from '../i18n/strings.ts';
import { PlayerTag } from '../parts/PlayerTag.tsx';
import { useServices, useStrings } from '../services.ts';
import { saveFile } from './save-file.ts';

type Words = Strings['transfer'];

/** What came of the last press. It is worded as it is drawn, since a file can change the language. */
type Outcome =
  | { kind: 'idle' | 'working' | 'cancelled' }
  | { kind: 'saved' | 'needs-press'; packed: Packed }
  | { kind: 'asking'; belongings: Belongings; twoKeys: TwoKeys }
  | { kind: 'merged'; merged: Merged }
  | { kind: 'problem'; problem: keyof Words['problems'] | 'too-large' | 'storage' };

function describeMerge(merged: Merged, { transfer, owner }: Strings): (string | false)[] {
  const { added } = transfer;
  const gains = [
    ...(['wins', 'deals', 'friends', 'keys', 'updated', 'settings'] as const).map(
      (what) => merged[what] > 0 && added[what](merged[what]),
    ),
    !!merged.player && owner.recovered(isolate(merged.player.name)),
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
    case 'cancelled':
      return [transfer.unchanged];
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

interface QuestionProps {
  twoKeys: TwoKeys;
  /** With no id, the player has cancelled. */
  onAnswer(keepId?: string): void;
}

function WhichKey({ twoKeys, onAnswer }: QuestionProps): JSX.Element {
  const { transfer, report } = useStrings();
  const question = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    question.current?.focus({ preventScroll: true });
    question.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div
      class="which-key"
      role="alertdialog"
      aria-labelledby="which-key"
      aria-describedby="which-key-means"
      tabIndex={-1}
      ref={question}
      onKeyDown={({ key }) => key === 'Escape' && onAnswer()}
    >
      <strong id="which-key">{transfer.whichKey}</strong>
      <p id="which-key-means">{transfer.whichKeyMeans}</p>
      {(['device', 'file'] as const).map((side) => (
        <button key={side} type="button" class="button" onClick={() => onAnswer(twoKeys[side].id)}>
          {transfer.keep[side]}{' '}
          <small>
            <bdi translate={false}>{twoKeys[side].name}</bdi> <PlayerTag id={twoKeys[side].id} />
          </small>
        </button>
      ))}
      <button type="button" class="button" onClick={() => onAnswer()}>
        {report.cancel}
      </button>
    </div>
  );
}

/** Saving the player's belongings to a file, and adding a file's to them. */
export function Transfer(): JSX.Element {
  const services = useServices();
  const strings = useStrings();
  const { transfer } = strings;
  const [outcome, setOutcome] = useState<Outcome>({ kind: 'idle' });
  const input = useRef<HTMLInputElement>(null);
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

  async function add(belongings: Belongings, keepId?: string): Promise<Outcome> {
    const result = await unpack(services, belongings, keepId);
    return 'device' in result
      ? { kind: 'asking', belongings, twoKeys: result }
      : { kind: 'merged', merged: result };
  }

  async function open(field: HTMLInputElement, file: File): Promise<Outcome> {
    const parsed = await parseFile(file);
    // Or choosing the same file again would be no change, and do nothing.
    field.value = '';
    return typeof parsed === 'string' ? { kind: 'problem', problem: parsed } : add(parsed);
  }

  function answer(belongings: Belongings, keepId?: string): void {
    input.current?.focus();
    if (keepId) run(add(belongings, keepId));
    else setOutcome({ kind: 'cancelled' });
  }

  return (
    <section class="transfer">
      <h2>{transfer.title}</h2>
      <p class="note">
        {transfer.means} <strong>{transfer.warning}</strong>
      </p>
      <div class="transfer-buttons">
        <button
          type="button"
          class="button"
          data-action="export"
          data-once
          onClick={() => outcome.kind === 'working' || run(save())}
        >
          {transfer.save}
        </button>
        <label class="button">
          <input
            type="file"
            ref={input}
            onChange={({ currentTarget: field }) =>
              field.files?.[0] && run(open(field, field.files[0]))
            }
          />
          <span>{transfer.open}</span>
        </label>
      </div>
      {outcome.kind === 'asking' && (
        <WhichKey
          twoKeys={outcome.twoKeys}
          onAnswer={(keepId) => answer(outcome.belongings, keepId)}
        />
      )}
      <div role="status" class={outcome.kind === 'problem' ? 'problem' : undefined} ref={status}>
        {sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </section>
  );
}
