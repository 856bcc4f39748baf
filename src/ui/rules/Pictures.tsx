// Pictures of a game, with the board's own layout and faces. They carry none of its marks.
import type { JSX } from 'preact';
import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import type { Pile } from '../../engine/piles.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { CROSS_ICON } from '../parts/Dialog.tsx';
import { Face } from '../parts/Face.tsx';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { useStrings } from '../services.ts';
import { type Example, exampleDeal, wonPosition } from './examples.ts';
import { piecesOf } from './pieces.ts';

const BOARD = { width: 400, height: 440, stockOnTop: true };
const VERDICT_ICONS = { legal: ICONS.tick, illegal: CROSS_ICON };

interface PilesProps {
  rules: Rules;
  position: Position;
  piles: readonly Pile[];
  label: string;
}

/** These piles as they lie on a board, cut down to what they cover. */
function Piles({ rules, position, piles, label }: PilesProps): JSX.Element {
  const { pieces, width, height, face } = piecesOf(rules, position, piles, BOARD);
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (
    <div class="cloth picture" role="img" aria-label={label}>
      <div
        style={{
          aspectRatio: `${width / height}`,
          width: `min(${width}px, ${percent(width, BOARD.width)})`,
        }}
      >
        {pieces.map(({ shows, ...box }, at) => (
          <span
            key={at}
            class={shows === 'slot' ? 'outline' : undefined}
            style={{
              left: percent(box.x, width),
              top: percent(box.y, height),
              width: percent(box.width, width),
              height: percent(box.height, height),
            }}
          >
            {shows === 'back' && <span class="paper back" />}
            {typeof shows === 'number' && <Face card={shows} style={face} />}
          </span>
        ))}
      </div>
    </div>
  );
}

export function DealPicture({ game }: { game: GameId }): JSX.Element {
  const rules = rulesOf(game);
  const label = useStrings().rules.pictures.deal;
  return <Piles rules={rules} position={exampleDeal(rules)} piles={rules.piles} label={label} />;
}

export function GoalPicture({ game }: { game: GameId }): JSX.Element {
  const rules = rulesOf(game);
  const label = useStrings().rules.pictures.goal;
  const piles =
    rules.foundations.length > 0
      ? rules.foundations
      : rules.piles.filter((pile) => pile !== rules.stock);
  return <Piles rules={rules} position={wonPosition(rules)} piles={piles} label={label} />;
}

export function MovePicture({
  example,
  caption,
}: {
  example: Example;
  caption: string;
}): JSX.Element {
  const verdict = example.refusal ? 'illegal' : 'legal';
  return (
    <figure class={`example ${verdict}`}>
      <div class="cloth" role="img" aria-label={useStrings().rules.pictures[verdict]}>
        <Face card={example.other} />
        <Face card={example.card} />
        <Icon path={VERDICT_ICONS[verdict]} />
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
