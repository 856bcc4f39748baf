// What the first release does to a database, which it shares during a deploy and after a rollback.
// The JSON holds its statements word for word, so it must never change.
import { env } from 'cloudflare:workers';
import { untrimmedNameKey } from '../../src/protocol/names.ts';
import { packLog } from '../../worker/database/replays.ts';
import sql from './first-release.json';

const prepare = (statement, ...values) => env.DB.prepare(statement).bind(...values);
const prepareEach = (statements, value) => statements.map((each) => prepare(each, value));

export const firstRelease = {
  store({ seed, game, timeMs, timing, wonAt, player, naming = null }) {
    const replay = packLog({ actions: 'f', times: [timeMs] });
    const shared = [seed, replay, player ? untrimmedNameKey(player.name) : null, naming];
    const batch = [prepare(sql.insertWin, ...shared, game, timeMs, 1, 0, timing, wonAt)];
    if (player) {
      batch.push(prepare(sql.nameWin, ...shared, player.name, player.country));
      batch.push(...prepareEach(sql.settleEntries, seed));
    }
    return env.DB.batch(batch);
  },

  remove: (seed) => env.DB.batch(prepareEach(sql.removeWin, seed)),

  ban: (name) => env.DB.batch(prepareEach(sql.banName, untrimmedNameKey(name))),

  async readEntries({ game, region, serverOnly }) {
    const read = prepare(sql.readEntries, game, region, Number(serverOnly), -1, 0, '', 100);
    return (await read.all()).results;
  },
};
