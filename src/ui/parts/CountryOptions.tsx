import type { JSX } from 'preact';
import { countriesByName } from '../i18n/intl.ts';

export function CountryOptions(): JSX.Element {
  return (
    <>
      {countriesByName.value.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </>
  );
}
