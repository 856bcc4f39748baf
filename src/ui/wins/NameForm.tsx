import type { JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { idOf, type Win } from '../../play/wins/my-wins.ts';
import { isSameSigner, NAME_HELD, returningOwner } from '../../play/wins/namer.ts';
import { parseCountry } from '../../protocol/countries.ts';
import { dropInvisible } from '../../protocol/invisible.ts';
import { type NameProblem, nameKey, parseName } from '../../protocol/names.ts';
import { isSamePlayer } from '../../protocol/wins.ts';
import { isolate } from '../format.ts';
import { likelyCountry } from '../i18n/formats.ts';
import { CountryOptions } from '../parts/CountryOptions.tsx';
import { Text } from '../parts/Text.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';

/**
 * Asks for the player's name and country. They go on later wins, unnamed ones, `win` and, unless
 * someone else is now playing, the wins under the name so far. If it `isAside`, the next step is
 * another button's, and Save shows only once there is something to save.
 */
export function NameForm({ win, isAside }: { win?: Win; isAside?: boolean }): JSX.Element {
  const { profile, namer, myWins } = useServices();
  const { form, wins, problems } = useStrings();
  const known = profile.player.value;
  // The remembered player can arrive after the form shows, so it fills whatever is untouched.
  const [typedName, setName] = useState(known ? undefined : profile.draft.name);
  const [chosenCountry, setCountry] = useState(known ? undefined : profile.draft.country);
  const [isSomeoneElse, setIsSomeoneElse] = useState(false);
  const [problem, setProblem] = useState<NameProblem | 'country' | 'storage' | null>(null);
  const [isTouched, setIsTouched] = useState(false);
  const noteId = useId();
  useLayoutEffect(() => {
    profile.draft = known ? {} : { name: typedName, country: chosenCountry };
  }, [known, typedName, chosenCountry]);

  const name = typedName ?? known?.name ?? '';
  const country = chosenCountry ?? known?.country ?? likelyCountry();
  const isSaved =
    isSamePlayer(known, { name, country }) && (!win || isSameSigner(win.player, known));
  const hasMoreRows = useLoaded(
    async () => known && (known.key || myWins.hasOtherUnder(known, win)),
    useMemo(() => ({}), [known, win, myWins.pending.value]),
  );
  const leaving = known && hasMoreRows && nameKey(name) !== nameKey(known.name) ? known.name : null;
  const returning = returningOwner(myWins.keys.value, known, name);
  const kept = myWins.keys.value.find(({ id }) => id === known?.id);
  const isRefused = !!kept?.problem && kept.problem !== NAME_HELD && !kept.isWaiting;

  /** What has become of the saved name, if there is more to say than that it is public. */
  function describeSaved(): string | undefined {
    if (kept?.problem === NAME_HELD) return form.nameHeld;
    return kept?.problem === 'rate-limited' ? problems['rate-limited'] : undefined;
  }

  function buttonLabel(): string {
    if (!isSaved || isRefused) return form.save;
    return kept?.isWaiting ? wins.states.waiting : form.saved;
  }

  async function save(): Promise<void> {
    const parsed = parseName(dropInvisible(name));
    const code = parseCountry(country);
    setProblem(parsed.ok ? (code ? null : 'country') : parsed.problem);
    if (!parsed.ok || !code) return;
    const player = { name: parsed.name, country: code };
    setName(player.name);
    await namer.name(player, {
      winId: win && idOf(win),
      isSomeoneElse: isSomeoneElse && leaving !== null,
    });
    // From here the form follows the remembered player again, unless more has been typed meanwhile.
    setName((now) => (now === player.name ? undefined : now));
    setCountry((now) => (now === code ? undefined : now));
    setIsSomeoneElse(false);
  }

  function submit(event: Event): void {
    event.preventDefault();
    save().catch(() => setProblem('storage'));
  }

  const shownProblem = problem ?? (isRefused && typedName === undefined ? 'refused' : null);
  const usual = (isSaved && describeSaved()) || form.isPublic;
  const follows = known?.key ? form.ownedRowsFollow : form.earlierWinsFollow;
  const stays = known?.key ? form.ownerStays : form.earlierWinsStay;
  const consequence =
    leaving &&
    (returning
      ? form.ownerReturns(isolate(returning.name), isolate(leaving))
      : (isSomeoneElse ? stays : follows)(isolate(leaving)));
  return (
    <form class="name-form" onSubmit={submit} onInput={() => setIsTouched(true)}>
      <label>
        {form.name}
        <input
          name="name"
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="done"
          spellcheck={false}
          value={name}
          aria-invalid={problem !== null && problem !== 'country' && problem !== 'storage'}
          aria-describedby={noteId}
          onInput={(event) => setName(event.currentTarget.value)}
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
      {leaving && !returning && (
        <label class="someone-else">
          <input
            type="checkbox"
            name="someone-else"
            checked={isSomeoneElse}
            onChange={(event) => setIsSomeoneElse(event.currentTarget.checked)}
          />
          {form.someoneElse}
        </label>
      )}
      <p id={noteId} class={shownProblem ? 'problem' : 'note'} aria-live="polite">
        <Text>{shownProblem ? form.problems[shownProblem] : (consequence ?? usual)}</Text>
      </p>
      {(isTouched || !isSaved || !isAside) && (
        <button type="submit" class={isSaved || isAside ? 'button' : 'button primary'} data-once>
          <Text>{buttonLabel()}</Text>
        </button>
      )}
    </form>
  );
}
