// Pictures of a game, with the board's own layout and faces. They carry none of its marks.
import type { JSX } from 'preact';
import type { Card } from '../../engine/cards.ts';
import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import type { Pile } from '../../engine/piles.ts';
import { cardsIn, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { viewPile } from '../../engine/views.ts';
import type { FaceStyle } from '../art/face.ts';
import type { Rect } from '../board/layout/geometry.ts';
import { layOut } from '../board/layout/layouts.ts';
import { spread } from '../board/layout/spread.ts';
import { CROSS_ICON } from '../parts/Dialog.tsx';
import { Face } from '../parts/Face.tsx';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { useStrings } from '../services.ts';
import { type Example, exampleDeal, wonPosition } from './examples.ts';

const BOARD = { width: 400, height: 440, stockOnTop: true };
const VERDICT_ICONS = { legal: ICONS.tick, illegal: CROSS_ICON };

interface Piece extends Rect {
  /** An empty pile's outline, a card's back, or a card that shows. */
  shows: 'slot' | 'back' | Card;
}

function piecesOf(rules: Rules, position: Position, piles: readonly Pile[]): [Piece[], FaceStyle] {
  const layout = layOut(rules, BOARD, false);
  const pieces = piles.flatMap((pile): Piece[] => {
    const zone = layout.zones.get(pile);
    if (!zone) return [];
    const cards = cardsIn(position, pile);
    const { faceDown } = viewPile(rules, position, pile);
    const spots = spread(layout, rules, position, pile);
    if (cards.length === 0) return [{ x: zone.x, y: zone.y, ...zone.card, shows: 'slot' }];
    return spots
      .map(
        ({ x, y }, at): Piece => ({
          x,
          y,
          ...zone.card,
          shows: at < faceDown ? 'back' : (cards[at] as Card),
        }),
      )
      .filter(({ x, y }, at) => x !== spots[at + 1]?.x || y !== spots[at + 1]?.y);
  });
  return [pieces, layout.face];
}

interface PilesProps {
  rules: Rules;
  position: Position;
  piles: readonly Pile[];
  label: string;
}

/** These piles as they lie on a board, cut down to what they cover. */
function Piles({ rules, position, piles, label }: PilesProps): JSX.Element {
  const [pieces, face] = piecesOf(rules, position, piles);
  const left = Math.min(...pieces.map(({ x }) => x));
  const top = Math.min(...pieces.map(({ y }) => y));
  const width = Math.max(...pieces.map((each) => each.x + each.width)) - left;
  const height = Math.max(...pieces.map((each) => each.y + each.height)) - top;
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
              left: percent(box.x - left, width),
              top: percent(box.y - top, height),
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
