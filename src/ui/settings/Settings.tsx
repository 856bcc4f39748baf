import type { JSX } from 'preact';
import type { Switch } from '../../play/preferences/settings.ts';
import { Page } from '../parts/Page.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { useServices, useStrings } from '../services.ts';
import { LanguageChooser } from './LanguageChooser.tsx';
import { Options, Sample } from './Looks.tsx';
import { Transfer } from './Transfer.tsx';

function SwitchRow({ name }: { name: Exclude<Switch, 'winnableOnly' | 'relaxed'> }): JSX.Element {
  const { settings } = useServices();
  const [label, detail] = useStrings().settings.switches[name];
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
  const { nav, settings: words } = useStrings();
  return (
    <Page title={nav.settings}>
      <LanguageChooser />
      <h2>{words.look}</h2>
      <Sample />
      <SwitchRow name="largePrint" />
      <SwitchRow name="fourColours" />
      <SwitchRow name="dimBlocked" />
      <Options name="table" />
      <Options name="back" />
      <Options name="theme" />
      <h2>{words.play}</h2>
      <SwitchRow name="leftHanded" />
      <SwitchRow name="autoHome" />
      <SwitchRow name="tapToChoose" />
      <SwitchRow name="letterKeys" />
      <SwitchRow name="sound" />
      <SwitchRow name="vibration" />
      <h2>{words.counters}</h2>
      <SwitchRow name="hideClock" />
      <SwitchRow name="relaxedClock" />
      <SwitchRow name="showMoves" />
      <SwitchRow name="showScore" />
      <Transfer />
    </Page>
  );
}
