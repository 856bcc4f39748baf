import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useFormats } from '../i18n/formats.ts';

export function CountryOptions(): JSX.Element {
  const formats = useFormats();
  const countries = useMemo(() => formats.countriesByName(), [formats]);
  return (
    <>
      {countries.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </>
  );
}
