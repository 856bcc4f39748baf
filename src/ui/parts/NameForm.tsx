import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { giveName } from '../../play/syncing.ts';
import { player } from '../../play/wins.ts';
import { parseCountry } from '../../protocol/countries.ts';
import { type NameProblem, parseName } from '../../protocol/names.ts';
import { likelyCountry } from '../i18n/intl.ts';
import { text } from '../i18n/text.ts';
import { CountryOptions } from './CountryOptions.tsx';

/** What a new player typed and did not save. It is not published, but the next form starts with it. */
let draft: { name?: string; country?: string } = {};

/** Asks for the player's name and country: for later wins, unnamed ones, and the one of `seed`. */
export function NameForm({ seed }: { seed?: string }): JSX.Element {
  const { form } = text.value;
  const known = player.value;
  // The remembered player can arrive after the form shows, so it fills whatever is untouched.
  const [typedName, setName] = useState(known ? undefined : draft.name);
  const [chosenCountry, setCountry] = useState(known ? undefined : draft.country);
  useLayoutEffect(() => {
    draft = known ? {} : { name: typedName, country: chosenCountry };
  }, [known, typedName, chosenCountry]);
  const name = typedName ?? known?.name ?? '';
  const country = chosenCountry ?? known?.country ?? likelyCountry();
  const [problem, setProblem] = useState<NameProblem | 'country' | null>(null);
  const noteId = useId();
  const isSaved = known?.name === name && known.country === country;

  function save(event: Event): void {
    event.preventDefault();
    const parsed = parseName(name);
    const code = parseCountry(country);
    setProblem(parsed.ok ? (code ? null : 'country') : parsed.problem);
    if (!parsed.ok || !code) return;
    setName(parsed.name);
    void giveName({ name: parsed.name, country: code }, seed);
  }

  return (
    <form class="name-form" onSubmit={save}>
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
      <p id={noteId} class={problem ? 'problem' : 'note'} aria-live="polite">
        {problem ? form.problems[problem] : form.isPublic}
      </p>
      <button type="submit" class={isSaved ? 'button' : 'button primary'}>
        {isSaved ? form.saved : form.save}
      </button>
    </form>
  );
}
