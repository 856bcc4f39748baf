import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playersNamed } from '../../play/wins/profile.ts';
import type { Win } from '../../play/wins/win.ts';
import { parseCountry } from '../../protocol/countries.ts';
import { dropInvisible } from '../../protocol/invisible.ts';
import { type NameProblem, nameKey, parseName } from '../../protocol/names.ts';
import { isSamePlayer } from '../../protocol/wins.ts';
import { isolate } from '../format.ts';
import { likelyCountry } from '../i18n/formats.ts';
import { SEEN_MS } from '../input/enter.ts';
import { CountryOptions } from '../parts/CountryOptions.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { SomeoneElse } from './SomeoneElse.tsx';

interface Props {
  win?: Win;
  /** The next step is another button's, and Save shows only once there is something to save. */
  isAside?: boolean;
  /** The name is being asked for, so its box takes the focus. Enter with nothing typed calls this. */
  onSkip?(): void;
  /** Its button saves the name and goes on to this. */
  next?: { label: JSX.Element; action: string; go(): void };
}

/**
 * Asks for the player's name and country. They go on later wins, unnamed ones, `win` and, unless
 * someone else is now playing, the wins under the name so far.
 */
export function NameForm(props: Props): JSX.Element | null {
  // Or the remembered name could arrive in the middle of typing.
  return useServices().profile.roster.value && <Form {...props} />;
}

function Form({ win, isAside, onSkip, next }: Props): JSX.Element {
  const { profile } = useServices();
  const { form, wins, problems } = useStrings();
  const [roster, player] = [profile.roster.value, profile.player.value];
  const known = player?.profile;
  // The remembered player fills whatever is untouched.
  const [typedName, setName] = useState(() => profile.draft.name);
  const [chosenCountry, setCountry] = useState(() => profile.draft.country);
  const [isSomeoneElse, setIsSomeoneElse] = useState(false);
  const [problem, setProblem] = useState<NameProblem | 'country' | null>(null);
  const [isTouched, setIsTouched] = useState(false);
  const [shownMs] = useState(() => performance.now());
  const noteId = useId();
  const nameBox = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => onSkip && nameBox.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    profile.draft = { name: typedName, country: chosenCountry };
    // A change of name is given up with its form. A first name is kept for the next.
    return () => {
      if (profile.player.peek()) profile.draft = {};
    };
  }, [typedName, chosenCountry]);

  const name = typedName ?? known?.name ?? '';
  const country = chosenCountry ?? known?.country ?? likelyCountry();
  const isSaved =
    isSamePlayer(known, { name, country }) && (!win || win.player?.key === player?.key);
  const leaving = known && nameKey(name) !== nameKey(known.name) ? known.name : null;
  const returning = leaving && roster ? playersNamed(roster, name)[0] : undefined;
  const refusal = (['refused', 'banned'] as const).find((each) => each === player?.problem);

  /** What has become of the saved name, if there is more to say than that it is public. */
  function describeSaved(): string | undefined {
    if (player?.problem === 'held') return form.nameHeld;
    return player?.problem === 'put-off' ? problems['rate-limited'] : undefined;
  }

  function buttonLabel(): string {
    if (!isSaved || refusal) return form.save;
    return player?.isWaiting ? wins.states.waiting : form.saved;
  }

  async function save(): Promise<void> {
    const parsed = parseName(dropInvisible(name));
    const code = parseCountry(country);
    setProblem(parsed.ok ? (code ? null : 'country') : parsed.problem);
    if (!parsed.ok || !code) return;
    setName(parsed.name);
    const naming = { winId: win?.id, isSomeoneElse: isSomeoneElse && leaving !== null };
    await profile.name({ name: parsed.name, country: code }, naming);
    // From here the form follows the remembered player again, unless more has been typed meanwhile.
    setName((now) => (now === parsed.name ? undefined : now));
    setCountry((now) => (now === code ? undefined : now));
    setIsSomeoneElse(false);
    next?.go();
  }

  function submit(event: Event): void {
    event.preventDefault();
    void save();
  }

  function skipIfEmpty(event: KeyboardEvent): void {
    if (!onSkip || event.key !== 'Enter' || event.isComposing || name !== '') return;
    event.preventDefault();
    if (event.timeStamp - shownMs >= SEEN_MS) onSkip();
  }

  function noteInput(): void {
    setIsTouched(true);
    setProblem(null);
  }

  const shownProblem = problem ?? (typedName === undefined ? refusal : null);
  const usual = (isSaved && describeSaved()) || form.isPublic;
  const consequence =
    leaving &&
    (returning
      ? form.ownerReturns(isolate(returning.profile.name), isolate(leaving))
      : (isSomeoneElse ? form.ownerStays : form.ownedRowsFollow)(isolate(leaving)));
  return (
    <form class="name-form" onSubmit={submit} onInput={noteInput}>
      <label>
        {form.name}
        <input
          name="name"
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="done"
          spellcheck={false}
          value={name}
          aria-invalid={problem !== null && problem !== 'country'}
          aria-describedby={noteId}
          ref={nameBox}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={skipIfEmpty}
        />
      </label>
      <label>
        {form.country}
        <select
          name="country"
          autocomplete="country"
          value={country}
          onChange={(event) => setCountry(event.currentTarget.value)}
        >
          {country === '' && <option value="">{form.choose}</option>}
          <CountryOptions />
        </select>
      </label>
      {leaving && !returning && <SomeoneElse isOn={isSomeoneElse} onChange={setIsSomeoneElse} />}
      <p id={noteId} class={shownProblem ? 'problem' : 'note'} aria-live="polite">
        <Text>{shownProblem ? form.problems[shownProblem] : (consequence ?? usual)}</Text>
      </p>
      {next && (
        <button type="submit" class="button primary stacked" data-action={next.action} data-once>
          {next.label}
        </button>
      )}
      {!next && (isTouched || !isSaved || !isAside) && (
        <button type="submit" class={isSaved || isAside ? 'button' : 'button primary'} data-once>
          <Text>{buttonLabel()}</Text>
        </button>
      )}
    </form>
  );
}
