/**
 * A rehearsal of a win. V8 compiles each function and pattern when it first runs, which takes longer
 * than the free plan gives a request. Starting up has an allowance of its own.
 */

import { rulesOf } from '../src/engine/compile.ts';
import { deal } from '../src/engine/deal.ts';
import { declarationOf, GAME_IDS, type GameId } from '../src/engine/games.ts';
import { legalCardPlays, play } from '../src/engine/moves.ts';
import { makeAction } from '../src/engine/notation.ts';
import { isRefusal } from '../src/engine/refusals.ts';
import type { Rules } from '../src/engine/rules.ts';
import { nameKey } from '../src/protocol/names.ts';
import { dealSeed } from '../src/protocol/tickets.ts';
import { ALL_TIME } from './database/leaderboards.ts';
import { identify } from './database/player-facts.ts';
import { doubtName } from './doubt/name.ts';
import { doubtPlay } from './doubt/play.ts';
import { judgeWin } from './judge.ts';
import { judgeRun } from './judge-run.ts';
import { parseFinishRequest } from './requests/challenge.ts';
import { parseWinRequest } from './requests/win.ts';
import { readSecrets, signTicket } from './tickets.ts';

/** It serves as the rehearsal's secret and as both of its keys, and nothing is stored. */
const KEY = '0123456789abcdef0123456789abcdef';
const ACTIONS = 40;

/** A pattern is compiled apart for Latin-1 and for wider text, and again when it runs a second time. */
const NAMES = ['Ann Lee 77', 'Zoë O’Neil 🂡', 'สมชาย Мария 王'];

function wayOf(game: GameId): string {
  const declared = declarationOf(game);
  return declared.kind === 'building' ? declared.moves : declared.takes;
}

/** Games whose cards move alike run the same code, so the first of them stands for the rest. */
function unlikeGames(): GameId[] {
  const ways = GAME_IDS.map(wayOf);
  return GAME_IDS.filter((game, index) => ways.indexOf(wayOf(game)) === index);
}

function someActions(rules: Rules, seed: string): string[] {
  const words: string[] = [];
  let position = deal(rules, seed);
  while (words.length < ACTIONS) {
    const next = legalCardPlays(rules, position).at(words.length % 2 ? 0 : -1) ?? 'stock';
    const after = play(rules, position, next);
    if (isRefusal(after)) break;
    position = after;
    words.push(makeAction(rules, next));
  }
  return words;
}

export async function warmUp(): Promise<void> {
  const secrets = readSecrets({ TICKET_SECRETS: KEY });
  const { ticket } = await signTicket(KEY, KEY, 0);
  for (const [index, game] of unlikeGames().entries()) {
    const rules = rulesOf(game);
    const seed = await dealSeed(KEY, game, 0);
    const words = someActions(rules, seed);
    const log = { actions: words.join(' '), times: words.map((_, at) => 1_000 * at) };
    const player = { name: NAMES[index % NAMES.length] as string, country: 'TH', key: KEY };
    const win = { ticket, game, deal: 0, ...log, player };

    parseWinRequest(JSON.stringify(win));
    await judgeWin(win, { game, period: ALL_TIME }, secrets, 0);
    parseFinishRequest(JSON.stringify({ key: KEY, deal: 0, ...log }));
    judgeRun(game, seed, log);
    await identify(KEY);
    nameKey(player.name);
    doubtPlay(rules, log, {});
    doubtName(player.name, []);
  }
}
