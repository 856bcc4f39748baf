import { parseArgs } from 'node:util';
import { SIGN_ALL_OUT } from '../../worker/database/operator/tokens.ts';
import type { Command } from '../command.ts';
import { SITE_HELP, SITE_OPTIONS, withSite } from '../operator/site.ts';
import { count } from '../operator/wins.ts';

export const signOutCommand: Command = {
  usage: '',
  summary: "Sign every browser out of the operator's page",
  details: ['Links that have not been used stop working too.', '', SITE_HELP].join('\n'),

  async run(args) {
    const { values: flags } = parseArgs({ args, options: SITE_OPTIONS });
    const [[row] = []] = await withSite(flags, (run) => run(SIGN_ALL_OUT, { now: Date.now() }));
    console.log(`Signed out ${count(Number(row?.browsers), 'browser')}.`);
  },
};
