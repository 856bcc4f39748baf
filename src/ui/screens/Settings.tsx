import type { JSX } from 'preact';
import { makeCard } from '../../engine/cards.ts';
import { CHOICES, type Choice, type Switch } from '../../play/preferences/settings.ts';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import { Face } from '../parts/Face.tsx';
import { LanguageChooser } from '../parts/LanguageChooser.tsx';
import { Page } from '../parts/Page.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { useServices } from '../services.ts';
import { Transfer } from './Transfer.tsx';

const SAMPLE_CARDS = [makeCard(13, 3), makeCard(12, 2), makeCard(11, 0), makeCard(10, 1)];

function Options({ name }: { name: Exclude<Choice, 'language' | 'wantedDeals'> }): JSX.Element {
  const { settings } = useServices();
  const words = useLazyStrings().settings;
  return (
    <fieldset class="options">
      <legend>{words.choices[name]}</legend>
      {CHOICES[name].map((option) => (
        <label key={option} data-back={name === 'back' ? option : undefined}>
          <input
            type="radio"
            name={name}
            value={option}
            checked={settings.current.value[name] === option}
            onChange={() => settings.change({ [name]: option })}
          />
          {name === 'back' && <span class="paper back" />}
          {words.options[option]}
        </label>
      ))}
    </fieldset>
  );
}

function SwitchRow({ name }: { name: Exclude<Switch, 'winnableOnly' | 'relaxed'> }): JSX.Element {
  const { settings } = useServices();
  const [label, detail] = useLazyStrings().settings.switches[name];
  return (
    <Toggle
      name={name}
      isOn={settings.current.value[name]}
      onChange={(isOn) => settings.change({ [name]: isOn })}
    >
      {label} <small>{detail}</small>
    </Toggle>
  );
}

export function Settings(): JSX.Element {
  const { nav, settings: words } = useLazyStrings();
  return (
    <Page title={nav.settings}>
      <LanguageChooser />
      <h2>{words.look}</h2>
      <Options name="theme" />
      <Options name="back" />
      <SwitchRow name="fourColours" />
      <div class="samples">
        {SAMPLE_CARDS.map((card) => (
          <Face key={card} card={card} />
        ))}
      </div>
      <SwitchRow name="leftHanded" />
      <SwitchRow name="hideClock" />
      <SwitchRow name="relaxedClock" />
      <SwitchRow name="showMoves" />
      <SwitchRow name="showScore" />
      <h2>{words.play}</h2>
      <SwitchRow name="autoHome" />
      <SwitchRow name="tapToChoose" />
      <SwitchRow name="letterKeys" />
      <SwitchRow name="sound" />
      <SwitchRow name="vibration" />
      <Transfer />
    </Page>
  );
}
