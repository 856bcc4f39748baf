import { followLog, type Line } from '../../engine/log.ts';
import { parseAction } from '../../engine/notation.ts';
import type { Point } from '../../play/review/points.ts';
import type { Review } from '../../play/review/reviews.ts';
import { Narrator } from '../board/narration.ts';
import { reasonWords } from '../coach/reason-words.ts';
import { formatSeconds, secondsApart } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';

/** Says what a point shows, alike in the review and in the viewer. */
export function useCaptions({ rules, seed }: Review): (point: Point) => string {
  const strings = useLazyStrings();
  const formats = useFormats();
  const words = strings.review;

  function nextAction({ log, step }: Point): string {
    const action = parseAction(rules, log.words[step] as string);
    if (!action || action === 'undo') return strings.play.undo;
    const lines = followLog(rules, seed, log.words.slice(0, step)) as Line[];
    const { position } = lines[step] as Line;
    return new Narrator(strings, rules).play(position, action);
  }

  function lengthOf(lengthMs: number): string {
    const seconds = secondsApart(lengthMs);
    if (seconds < 60) return words.seconds(formats.number(seconds));
    return words.minutes(Math.floor(seconds / 60), seconds % 60);
  }

  return (point) => {
    const { log, step } = point;
    switch (point.kind) {
      case 'game':
        return words.asPlayed;
      case 'mine':
      case 'coach':
        return words[point.kind](step + 1, nextAction(point));
      case 'pause': {
        const { lengthMs, startMs } = point.pause;
        const clock = formatSeconds(Math.floor(startMs / 1000));
        return words.pause(lengthOf(lengthMs), clock, nextAction(point));
      }
      case 'losing-move':
        return words.losingMove(step + 1, nextAction(point));
      case 'winnable':
        return step > 0 && step === log.words.length
          ? words.winnableAtEnd(step)
          : words.winnableAfter(step);
      case 'lost':
        return words.lostBy(step);
      case 'kept': {
        const kept = point.isInstead
          ? words.keptInstead(nextAction(point))
          : words.keptFrom(log.words.length - step, nextAction(point));
        const { reason } = point;
        if (!reason || reason.kind === 'keeps-win') return kept;
        return `${kept} ${words.why(reasonWords(strings, reason))}`;
      }
    }
  };
}
