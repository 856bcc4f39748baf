import { parseRoute } from '../../protocol/routes.ts';

const screenOf = (path: string): string => parseRoute(path).screen;
const isGame = (path: string): boolean =>
  ['play', 'daily', 'learn', 'run'].includes(screenOf(path));

/** Leaves out each round trip from a screen back to the same screen. */
function withoutLoops(paths: string[]): string[] {
  return paths.reduce<string[]>((kept, path) => {
    const earlier = kept.findIndex((each) => screenOf(each) === screenOf(path));
    return [...(earlier < 0 ? kept : kept.slice(0, earlier)), path];
  }, []);
}

/**
 * What the app's part of the browser's history should be after going to `target`. Back then leads
 * towards the menu, and through at most one game: the others are on the menu.
 */
export function trailTo(trail: string[], target: string): string[] {
  if (isGame(target)) return [...withoutLoops(trail.filter((path) => !isGame(path))), target];
  if (screenOf(target) === 'challenge')
    return withoutLoops([...trail.filter((path) => screenOf(path) !== 'run'), target]);
  return screenOf(target) === 'menu' ? withoutLoops([...trail, target]) : [...trail, target];
}
