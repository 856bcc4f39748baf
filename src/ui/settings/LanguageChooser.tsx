import type { JSX } from 'preact';
import type { SettingValues } from '../../play/preferences/settings.ts';
import { LANGUAGES } from '../../protocol/languages.ts';
import { isolate } from '../format.ts';
import { Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';
import { useServices, useStrings } from '../services.ts';

/** For a player who cannot read the label. */
const GLOBE_ICON = 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';

/** Lists each language by its own name, and says so while the chosen one is not yet in use. */
export function LanguageChooser(): JSX.Element {
  const { settings, language, installation } = useServices();
  const strings = useStrings();
  const words = strings.language;
  const { name } = language.wanted.value;
  // The server keeps only the newest build's languages.
  const lack = installation.applyUpdate.value ? words.needsUpdate : words.needsConnection;
  const isFetching = language.wanted.value !== language.inUse.value;
  const note = isFetching ? strings.list.loading : words.modelWritten;
  return (
    <div class="language">
      <label>
        <Icon path={GLOBE_ICON} />
        {words.label}
        <select
          name="language"
          value={settings.current.value.language}
          onChange={({ currentTarget }) =>
            settings.change({ language: currentTarget.value as SettingValues['language'] })
          }
        >
          <option value="auto">{words.auto}</option>
          {LANGUAGES.map((each) => (
            <option key={each.tag} value={each.tag} lang={each.tag} translate={false}>
              {each.name}
            </option>
          ))}
        </select>
      </label>
      <p class={language.isWaiting ? 'problem' : 'note'} role="status">
        <Text>{language.isWaiting ? lack(isolate(name)) : note}</Text>
      </p>
      {language.isWaiting && <UpdateOffer />}
    </div>
  );
}
