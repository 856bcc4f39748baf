import type { Game } from '../../play/session/game.ts';
import { hasBegun } from '../../play/session/saved-games.ts';
import type { GameServices } from '../services.ts';

/** Tells the player anything about this game that they did not ask for. */
export function greet({ notices, language, router }: GameServices, game: Game): void {
  const { say, practice } = language.strings.peek();
  const reason = game.practice.peek();
  const isUnasked = reason === 'no-ticket' || reason === 'insecure' || reason === 'clock-set-back';
  const isResumed = router.visit.peek().intent === 'continue' && hasBegun(game.saved.peek());
  if (game.replacesDamage) notices.notify(say.damaged);
  else if (isUnasked) notices.notify(practice[reason]);
  else if (isResumed) notices.notify(say.resumed);
  else notices.announce(say.welcome);
  game.replacesDamage = false;
}

/** Says what Ranked, Practice or Relaxed means for this game. */
export function explainStanding({ notices, language }: GameServices, game: Game): void {
  const { play, practice } = language.strings.peek();
  const reason = game.practice.peek();
  if (game.isRelaxed) notices.notify(play.relaxedMeans);
  else if (reason) notices.notify(practice[reason]);
  else notices.notify(game.status.peek() === 'time-up' ? play.timeUpMeans : play.rankedMeans);
}
