import type { JSX } from 'preact';
import { useServices, useStrings } from '../services.ts';
import { ICONS, Icon } from './Icon.tsx';

export function BackButton(): JSX.Element {
  const { router } = useServices();
  const { nav } = useStrings();
  return (
    <button type="button" class="round go-back" aria-label={nav.back} onClick={() => router.back()}>
      <Icon path={ICONS.back} />
    </button>
  );
}
