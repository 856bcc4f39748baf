import { parseArgs } from 'node:util';
import { quote } from '../../src/engine/quote.ts';
import { dropInvisible } from '../../src/protocol/invisible.ts';
import { OPERATOR_PAGE } from '../../src/protocol/site.ts';
import { randomHex } from '../../src/protocol/tickets.ts';
import { ADD_LINK, hashToken } from '../../worker/database/operator/tokens.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { isInsecure } from '../listening.ts';
import { SITE_HELP, SITE_OPTIONS, withSite } from '../operator/site.ts';

export const signInCommand: Command = {
  usage: '--url SITE',
  summary: "Print a link that signs one browser in to the operator's page",
  details: [
    'It works once, within ten minutes, and that browser stays signed in for 30 days.',
    '',
    "  --url SITE  The site's address, such as https://play.example.com",
    '',
    SITE_HELP,
  ].join('\n'),

  async run(args) {
    const { values: flags } = parseArgs({
      args,
      options: { ...SITE_OPTIONS, url: { type: 'string', default: '' } },
    });
    const origin = readOrigin(dropInvisible(flags.url).trim());
    const token = randomHex();
    const hash = await hashToken(token);
    await withSite(flags, (run) => run(ADD_LINK, { hash, now: Date.now() }));
    // A browser sends what follows "#" to no server, so it reaches no log and no referrer.
    console.log(`${origin}${OPERATOR_PAGE}#${token}`);
    if (isInsecure(origin)) {
      console.error('Warning: Without https, others on the network can copy this sign-in.');
    }
  },
};

function readOrigin(typed: string): string {
  if (/^https?:\/\//i.test(typed) && URL.canParse(typed)) return new URL(typed).origin;
  const instead = typed ? `, not ${quote(typed)}` : '';
  throw new UsageError(
    `--url takes the site's address, such as https://play.example.com${instead}.`,
  );
}
