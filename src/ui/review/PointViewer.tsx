import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { routeOf } from '../../engine/controls.ts';
import { followLog } from '../../engine/follow-log.ts';
import type { Line } from '../../engine/log.ts';
import { isCardPlay, parseAction } from '../../engine/notation.ts';
import { Playback } from '../../play/replays/playback.ts';
import { standingAfter } from '../../play/review/log.ts';
import { preparePlayOn } from '../../play/review/play-on.ts';
import { type Point, reasonAt } from '../../play/review/points.ts';
import type { Review } from '../../play/review/reviews.ts';
import { isRelaxed, isRun } from '../../play/session/deals.ts';
import type { BoardView } from '../board/view.ts';
import { pathOf } from '../navigation/paths.ts';
import { Strip, StripButton } from '../parts/Strip.tsx';
import { Tool } from '../parts/Tool.tsx';
import { Viewer } from '../replay/Viewer.tsx';
import { useServices, useStrings } from '../services.ts';
import { useCaptions } from './captions.ts';

interface Props {
  review: Review;
  point: Point;
}

const PLAY_ON_ICON =
  'M14 7V5a2 2 0 0 0-2-2H5a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h7a2 2 0 0 0 2-2v-2M9 12h12m-3-3 3 3-3 3';

/** The points that are about the move that comes next, and not about the position. */
const MARKED: Point['kind'][] = ['losing-move', 'winnable', 'kept', 'mine', 'coach', 'pause'];

/** Marks the next move on the board, if it is the point's own or the coach's. */
function Marks({
  view,
  playback,
  point,
}: {
  view: BoardView;
  playback: Playback;
  point: Point;
}): null {
  useSignalEffect(() => {
    const step = playback.step.value;
    const isOwn = step === point.step && MARKED.includes(point.kind);
    if (!isOwn && !reasonAt(point, step)) return undefined;
    const { rules } = view;
    const { position } = playback.lines[step] as Line;
    const action = parseAction(rules, point.log.words[step] ?? '');
    view.show(position);
    if (action === 'stock') view.mark('hint', [view.topElement(rules.stock)]);
    else if (action && isCardPlay(action)) {
      const { sources, to } = routeOf(rules, position, action);
      const boxes = sources.flatMap((source) => view.spritesOf(source)).map(({ box }) => box);
      view.mark('hint', boxes);
      view.mark('target', sources.length > 1 ? [] : [view.topElement(to)]);
    }
    return () => {
      view.mark('hint');
      view.mark('target');
    };
  });
  return null;
}

function Caption({ review, point, playback }: Props & { playback: Playback }): JSX.Element {
  const place = { step: playback.step.value, position: playback.position.value };
  const caption = useCaptions(review)(point, place);
  return (
    <p class="strip caption" key={caption}>
      {caption}
    </p>
  );
}

/** The viewer at one point of a review. Any position that it shows can be played on from. */
export function PointViewer({ review, point }: Props): JSX.Element {
  const services = useServices();
  const { router } = services;
  const { review: words, leaderboard, coach } = useStrings();
  const { rules, game, seed } = review;
  const playback = useMemo(() => {
    const made = new Playback(followLog(rules, seed, point.log.words) as Line[], point.log.times);
    made.seek(point.step);
    return made;
  }, []);
  const isWon = useComputed(() => rules.isWon(playback.position.value));
  const [inTheWay, setInTheWay] = useState<string>();
  const isPreparing = useRef(false);

  async function playOn(agreed?: string): Promise<void> {
    if (isWon.peek() || isPreparing.current) return;
    isPreparing.current = true;
    playback.pause();
    const visit = router.visit.peek();
    const moves = standingAfter(point.log, playback.step.peek());
    const answer = await preparePlayOn(services, review, moves, agreed);
    isPreparing.current = false;
    if (router.visit.peek() !== visit) return;
    setInTheWay(answer.kind === 'in-the-way' ? answer.id : undefined);
    if (answer.kind === 'ready')
      router.go(pathOf({ screen: 'play', game, seed, relaxed: answer.relaxed }));
  }

  const strip = (view: BoardView): JSX.Element => (
    <>
      <Marks view={view} playback={playback} point={point} />
      {inTheWay ? (
        <Strip
          label={words.playOn}
          message={words.inTheWay}
          onClose={() => setInTheWay(undefined)}
          takesFocus
        >
          <StripButton label={words.replace} once onPress={() => void playOn(inTheWay)} />
        </Strip>
      ) : (
        <Caption review={review} point={point} playback={playback} />
      )}
    </>
  );
  return (
    <Viewer
      rules={rules}
      playback={playback}
      title={point.kind === 'coach' || point.kind === 'kept' ? coach.title : leaderboard.you}
      standing={<p class="standing practice">{words.title}</p>}
      isRelaxed={isRelaxed(review)}
      strip={strip}
      tool={
        !isRun(review) && (
          <Tool
            action="play-on"
            icon={PLAY_ON_ICON}
            label={words.playOn}
            idle={isWon}
            once
            onPress={() => void playOn()}
          />
        )
      }
    />
  );
}
