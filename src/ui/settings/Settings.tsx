import type { JSX } from 'preact';
import { CHOICES } from '../../play/preferences/settings.ts';
import type { SwitchStrings } from '../i18n/shapes.ts';
import { Page } from '../parts/Page.tsx';
import { Radios } from '../parts/Segments.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { useServices, useStrings } from '../services.ts';
import { LanguageChooser } from './LanguageChooser.tsx';
import { Sample, Swatches } from './Looks.tsx';
import { Transfer } from './Transfer.tsx';

function SwitchRow({ name }: { name: keyof SwitchStrings }): JSX.Element {
  const { settings } = useServices();
  const [label, detail] = useStrings().settings.switches[name];
  return (
    <Toggle
      name={name}
      isOn={settings.current.value[name]}
      onChange={(isOn) => settings.change({ [name]: isOn })}
    >
      {label} {detail && <small>{detail}</small>}
    </Toggle>
  );
}

/** A switch that could do nothing on this device, or in this manner of play, is left out. */
export function Settings(): JSX.Element {
  const { settings } = useServices();
  const { nav, settings: words } = useStrings();
  const { theme, relaxed } = settings.current.value;
  const canVibrate = 'vibrate' in navigator && matchMedia('(any-pointer: coarse)').matches;
  return (
    <Page title={nav.settings} isOpen>
      <section class="panel">
        <h2>{words.groups.look}</h2>
        <Sample />
        <Swatches name="table" />
        <Swatches name="back" />
        <Radios
          name="theme"
          label={words.choices.theme}
          options={CHOICES.theme}
          chosen={theme}
          labelOf={(option) => words.options[option]}
          onChoose={(option) => settings.change({ theme: option })}
        />
        <SwitchRow name="largePrint" />
        <SwitchRow name="fourColours" />
      </section>
      <section class="panel">
        <h2>{words.groups.play}</h2>
        <SwitchRow name="leftHanded" />
        <SwitchRow name="stockOnTop" />
        <SwitchRow name="autoHome" />
        <SwitchRow name="tapToChoose" />
        <SwitchRow name="letterKeys" />
      </section>
      <section class="panel">
        <h2>{words.groups.feedback}</h2>
        <SwitchRow name={relaxed ? 'relaxedClock' : 'hideClock'} />
        <SwitchRow name="showScore" />
        <SwitchRow name="showMoves" />
        <SwitchRow name="sound" />
        {canVibrate && <SwitchRow name="vibration" />}
      </section>
      <section class="panel">
        <h2>{words.groups.device}</h2>
        <LanguageChooser />
        <Transfer />
        <p class="links">
          <a href="/licences.txt" target="_blank" rel="noopener">
            {words.licences}
          </a>
        </p>
      </section>
    </Page>
  );
}
