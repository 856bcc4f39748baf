import type { GameInPlay } from '../../play/session/game-in-play.ts';
import type { GameServices } from '../services.ts';

/** Tells the player anything about this game that they did not ask for. */
export function greet({ notices, language, router }: GameServices, game: GameInPlay): void {
  const { say, practice } = language.strings.peek();
  const { mode, isBegun } = game.deal.peek();
  const reason = mode.kind === 'practice' && mode.reason;
  const isUnasked = reason === 'no-ticket' || reason === 'insecure' || reason === 'clock-set-back';
  const isResumed = router.visit.peek().intent === 'continue' && isBegun;
  if (game.replacesDamage) notices.notify(say.damaged);
  else if (isUnasked) notices.notify(practice[reason]);
  else if (isResumed) notices.notify(say.resumed);
  else notices.announce(say.welcome);
  game.replacesDamage = false;
}
