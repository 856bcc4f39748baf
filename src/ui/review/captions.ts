import { followLog } from '../../engine/follow-log.ts';
import type { Line } from '../../engine/log.ts';
import { type Action, parseAction } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import { type Point, reasonAt } from '../../play/review/points.ts';
import type { Review } from '../../play/review/reviews.ts';
import type { ReasonKind } from '../../play/solving/requests.ts';
import { formatSeconds } from '../../protocol/minutes.ts';
import { reasonWords } from '../coach/reason-words.ts';
import { secondsApart } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import type { MoveStrings } from '../i18n/shapes.ts';
import { useStrings } from '../services.ts';
import { moveWords } from './move-words.ts';

/** A place on a point's line: how many actions come before, and the position that they make. */
interface Place {
  step: number;
  position: Position;
}

/** These reasons say what the move is, as well as what it is for. */
const NAMES_ITS_MOVE: ReasonKind[] = [
  'spare',
  'home',
  'finishes',
  'lone-king',
  'outranked',
  'turns-to',
  'turns-for',
  'turns-past',
  'saves',
  'deals',
];

/** Says what a point shows or, given another place on its line, what is played next there. */
export function useCaptions({ rules, seed }: Review): (point: Point, place?: Place) => string {
  const strings = useStrings();
  const formats = useFormats();
  const words = strings.review;

  function placeOf({ log, step }: Point): Place {
    const lines = followLog(rules, seed, log.words.slice(0, step)) as Line[];
    return { step, position: (lines[step] as Line).position };
  }

  function nextMove(verbs: MoveStrings, { log }: Point, { step, position }: Place): string {
    const action = parseAction(rules, log.words[step] as string) as Action;
    return moveWords(strings, verbs, { rules, position, action });
  }

  function coachsMove(point: Point, place: Place): string {
    const move = nextMove(words.does, point, place);
    const reason = reasonAt(point, place.step);
    if (!reason || reason.kind === 'keeps-win') return move;
    const why = reasonWords(strings, reason);
    return NAMES_ITS_MOVE.includes(reason.kind) ? why : words.withReason(move, why);
  }

  function lengthOf(lengthMs: number): string {
    const seconds = secondsApart(lengthMs);
    if (seconds < 60) return words.seconds(formats.number(seconds));
    return words.minutes(Math.floor(seconds / 60), seconds % 60);
  }

  function ofPoint(point: Point, place: Place): string {
    const { log, step } = point;
    const isAtEnd = step === log.words.length;
    switch (point.kind) {
      case 'game':
        return words.asPlayed;
      case 'mine':
        return words.mine(step + 1, nextMove(words.did, point, place));
      case 'coach':
        return words.coach(step + 1, coachsMove(point, place));
      case 'pause': {
        const length = lengthOf(point.pause.lengthMs);
        const clock = formatSeconds(Math.floor(point.pause.startMs / 1000));
        if (isAtEnd) return words.lastPause(length, clock);
        return words.pause(length, clock, nextMove(words.did, point, place));
      }
      case 'losing-move':
        return words.losingMove(step + 1, nextMove(words.did, point, place));
      case 'winnable':
        if (point.isLastFound) return words.hardMove(step + 1, nextMove(words.did, point, place));
        return step > 0 && isAtEnd ? words.winnableAtEnd(step) : words.winnableAfter(step);
      case 'lost':
        return words.lostBy(step);
      case 'kept':
        return point.isInstead
          ? words.keptInstead(coachsMove(point, place))
          : `${words.coach(step + 1, coachsMove(point, place))} ${words.winsIn(log.words.length - step)}`;
    }
  }

  return (point, place = placeOf(point)) => {
    const { step, position } = place;
    if (step === point.step) return ofPoint(point, place);
    if (step === point.log.words.length) return rules.isWon(position) ? words.won : words.stopped;
    if (reasonAt(point, step)) return words.coach(step + 1, coachsMove(point, place));
    return words.next(nextMove(words.did, point, place));
  };
}
