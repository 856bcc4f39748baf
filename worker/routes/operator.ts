// To anyone who is not signed in, these answer as an address that does not exist.
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import {
  DecisionSchema,
  type ListedWin,
  type Listing,
  MOST_LISTED,
  mostSuspectFirst,
  type Queue,
  SignInSchema,
  StandingsSchema,
} from '../../src/protocol/operator.ts';
import { randomHex } from '../../src/protocol/tickets.ts';
import { limitSize } from '../body-limit.ts';
import { runBatch } from '../database/batches.ts';
import type { RunBatch } from '../database/operator/changes.ts';
import {
  COUNT_TODAYS_WINS,
  type LeaderRow,
  type NameRow,
  READ_LEADERS,
  READ_NAMES,
  READ_STANDINGS,
  READ_SUSPECTS,
  type SuspectRow,
} from '../database/operator/suspects.ts';
import {
  BROWSER_MS,
  FIND_TOKEN,
  hashToken,
  SIGN_OUT,
  USE_LINK,
} from '../database/operator/tokens.ts';
import type { Values } from '../database/parameters.ts';
import { isHolding } from '../doubt/scrutiny.ts';
import type { Env } from '../env.ts';
import { decide } from '../operator/decide.ts';
import { describeWin, listName, listWin, type Reading, readLists } from '../operator/queue.ts';
import { badRequest, refusal, refuse } from '../refusals.ts';
import { parseBody } from '../requests/body.ts';
import { readSecrets, signerOf } from '../tickets.ts';

const COOKIE = 'operator';
/** No other request carries the cookie. */
const COOKIE_PATH = '/api/operator';
const MOST_SIGN_IN_BYTES = 1_000;

const unknown = (): Response => refuse(refusal('not-found'));

export const operatorRoutes = new Hono<Env>();

function runnerOf(c: Context<Env>): RunBatch {
  return (batch, values = {}) => runBatch(c.env.DB, batch, values);
}

/** Whether a statement of `tokens.ts` finds the token. */
async function useToken(
  c: Context<Env>,
  statement: string,
  token: string | undefined,
  more: Values = {},
): Promise<boolean> {
  if (!token) return false;
  const values = { hash: await hashToken(token), now: Date.now(), ...more };
  return (await runnerOf(c)([statement], values)).flat().length > 0;
}

/** SameSite lets in a neighbour's subdomain, or another port of this machine. */
function refuseOtherOrigin(c: Context<Env>): Response | null {
  if (c.req.header('Origin') === new URL(c.req.url).origin) return null;
  return refuse(
    badRequest('The request’s Origin is not the address that the server was asked at.'),
  );
}

operatorRoutes.post(
  '/sign-in',
  bodyLimit({ maxSize: MOST_SIGN_IN_BYTES, onError: unknown }),
  async (c) => {
    const parsed = parseBody(SignInSchema, await c.req.text(), 'sign-in');
    const [link, token] = [parsed.ok ? parsed.request.token : undefined, randomHex()];
    const refused = refuseOtherOrigin(c);
    if (refused)
      return (await useToken(c, FIND_TOKEN, link, { kind: 'link' })) ? refused : unknown();
    if (!(await useToken(c, USE_LINK, link, { browserHash: await hashToken(token) })))
      return unknown();
    await useToken(c, SIGN_OUT, getCookie(c, COOKIE));
    setCookie(c, COOKIE, token, {
      path: COOKIE_PATH,
      httpOnly: true,
      sameSite: 'Strict',
      secure: c.req.url.startsWith('https:'),
      maxAge: BROWSER_MS / 1_000,
    });
    return c.json({});
  },
);

operatorRoutes.use(async (c, next) =>
  (await useToken(c, FIND_TOKEN, getCookie(c, COOKIE), { kind: 'browser' })) ? next() : unknown(),
);

operatorRoutes.post('*', async (c, next) => refuseOtherOrigin(c) ?? next(), limitSize);

operatorRoutes.post('/sign-out', async (c) => {
  await useToken(c, SIGN_OUT, deleteCookie(c, COOKIE, { path: COOKIE_PATH }));
  return c.json({});
});

operatorRoutes.get('/queue', async (c) => {
  const queries = [READ_SUSPECTS, READ_NAMES, COUNT_TODAYS_WINS];
  const [[reading, winRows, nameRows, [today]], { meta }] = await Promise.all([
    readLists<[SuspectRow[], NameRow[], [{ wins: number }]]>(runnerOf(c), queries, Date.now()),
    c.env.DB.prepare('SELECT 1').run(),
  ]);
  const wins = winRows
    .map((row) => ({ ...describeWin(row, reading), row }))
    .filter(({ reasons }) => reasons.length > 0)
    .sort(mostSuspectFirst);
  const names = nameRows.map((row) => listName(row, isHolding(c.env)));
  const waits = [...wins, ...names].flatMap(({ heldAt }) => heldAt ?? []);
  const rows = wins.map(({ row }) => row);
  return c.json({
    wins: await listFirst(rows, reading),
    names: { items: names.slice(0, MOST_LISTED), total: names.length },
    winsToday: today.wins,
    databaseBytes: meta.size_after,
    oldestHeldAt: waits.sort((a, b) => a - b)[0] ?? null,
    floors: reading.floors,
  } satisfies Queue);
});

operatorRoutes.get('/leaders', async (c) => {
  const [reading, rows] = await readLists<[LeaderRow[]]>(runnerOf(c), [READ_LEADERS], Date.now());
  return c.json(await listFirst(rows, reading));
});

// It only reads, but its ids would not fit in an address.
operatorRoutes.post('/standings', async (c) => {
  const parsed = parseBody(StandingsSchema, await c.req.text(), 'question');
  if (!parsed.ok) return refuse(parsed);
  const winIds = JSON.stringify(parsed.request.winIds);
  const rows = (await runnerOf(c)([READ_STANDINGS], { winIds })).flat();
  return c.json(Object.fromEntries(rows.map(({ winId, standing }) => [winId, standing])));
});

operatorRoutes.post('/decisions', async (c) => {
  const parsed = parseBody(DecisionSchema, await c.req.text(), 'decision');
  if (!parsed.ok) return refuse(parsed);
  const desk = { run: runnerOf(c), secret: signerOf(readSecrets(c.env)), now: Date.now() };
  const answer = await decide(desk, parsed.request);
  return answer.ok ? c.json(answer.reply) : refuse(answer);
});

async function listFirst(rows: SuspectRow[], reading: Reading): Promise<Listing<ListedWin>> {
  const items = await Promise.all(rows.slice(0, MOST_LISTED).map((row) => listWin(row, reading)));
  return { items, total: rows.length };
}
