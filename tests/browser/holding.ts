import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { startServer } from '../../dist/cli/server.js';
import { rulesOf } from '../../src/engine/compile.ts';
import { playAsPerson } from '../human-play.ts';
import { test as base, startNetwork } from './network.ts';

/** Tests on a site of their own, which holds doubted wins, with its operator's commands. */
export const test = base.extend({
  site: async ({ folder }, use) => {
    const server = await startServer({ port: 0, dataDir: folder, hold: true });
    const operate = async (...args) => {
      const all = ['dist/cli/main.js', ...args, '--data', folder];
      return (await promisify(execFile)(process.execPath, all)).stdout;
    };
    await use({ ...server, dataDir: folder, operate });
    await server.stop();
  },
  network: async ({ site }, use) => {
    const network = await startNetwork(site);
    await use(network);
    network.stop();
  },
});

export function asPerson(win) {
  return { ...win, ...playAsPerson(rulesOf(win.game), win.actions.split(' '), 1, [1_500]) };
}
