import { parseArgs } from 'node:util';
import { SIGN_ALL_OUT } from '../../worker/database/operator/tokens.ts';
import type { Command } from '../command.ts';
import { SITE_HELP, SITE_OPTIONS, withSite } from '../operator/site.ts';
import { count } from '../operator/wins.ts';

export const signOutCommand: Command = {
  usage: '',
  summary: "Sign every browser out of the operator's page",
  details: [
    'Unused links stop working too, and so does the ?pass= of any replay.',
    '',
    SITE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags } = parseArgs({ args, options: SITE_OPTIONS });
    const [[row] = []] = await withSite(flags, (run) => run(SIGN_ALL_OUT, { now: Date.now() }));
    console.log(`Signed out ${count(Number(row?.browsers), 'browser')}.`);
  },
};
