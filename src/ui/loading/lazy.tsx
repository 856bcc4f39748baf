import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { keepFocus } from '../focus.ts';
import { afterPaint } from '../paint.ts';
import { useServices } from '../services.ts';
import type { LazyComponent } from './lazy-screens.ts';

/**
 * A component whose code is fetched when it first shows. The player is told if that is slow, unless
 * it is an extra that they can do without.
 */
export function lazy<Props extends object>(
  importCode: () => Promise<ComponentType<Props>>,
  { isExtra = false } = {},
): ComponentType<Props> & LazyComponent<ComponentType<Props>> {
  function Lazy(props: Props): JSX.Element | null {
    const { screens, loader, router } = useServices();
    const Loaded = screens.find(component);

    useLayoutEffect(() => {
      const attempt = (): Promise<void> => screens.load(component);
      if (Loaded) return;
      if (isExtra) afterPaint(() => void loader.want(attempt));
      else void loader.need(attempt).then(() => afterPaint(keepFocus));
    }, [router.visit.value]);

    return Loaded ? <Loaded {...props} /> : null;
  }

  const component = Object.assign(Lazy, { importCode });
  return component;
}
