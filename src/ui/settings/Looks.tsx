// The parts of Settings that choose and show how the table looks.
import type { JSX } from 'preact';
import { parseCard } from '../../engine/cards.ts';
import { CHOICES } from '../../play/preferences/settings.ts';
import { Face } from '../parts/Face.tsx';
import { useServices, useStrings } from '../services.ts';

const SAMPLE_CARDS = ['KS', 'QH', 'JC', 'TD'].map(parseCard);

/** A few cards on the table, as the settings have them. */
export function Sample(): JSX.Element {
  const { largePrint, table } = useServices().settings.current.value;
  return (
    <div class="sample cloth" data-table={table}>
      <span class="paper back" />
      {SAMPLE_CARDS.map((card) => (
        <Face key={card} card={card} style={largePrint ? 'bold' : 'medium'} />
      ))}
    </div>
  );
}

export function Swatches({ name }: { name: 'table' | 'back' }): JSX.Element {
  const { settings } = useServices();
  const words = useStrings().settings;
  const chosen = settings.current.value[name];
  return (
    <div class="swatches" role="radiogroup" aria-label={words.choices[name]}>
      <p aria-hidden="true">
        {words.choices[name]} <small key={chosen}>{words.options[chosen]}</small>
      </p>
      {CHOICES[name].map((option) => (
        <label key={option} class={option === chosen ? 'chosen' : undefined}>
          <input
            type="radio"
            name={name}
            value={option}
            aria-label={words.options[option]}
            checked={option === chosen}
            onChange={() => settings.change({ [name]: option })}
          />
          {name === 'back' ? (
            <span class="paper back" data-back={option} />
          ) : (
            <span class="cloth" data-table={option} />
          )}
        </label>
      ))}
    </div>
  );
}
