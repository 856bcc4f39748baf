// What can become of a request.

const json = (status, body, headers = {}) => ({ status, headers, text: JSON.stringify(body) });
const html = (status, headers = {}) => ({ status, headers, text: '<h1>Sign in to Wi-Fi</h1>' });
const error = (code) => ({ error: { code, message: 'No.' } });

/** Answers from something that is not our server, some of them made to look like its own. */
const IMPOSTORS = {
  'portal’s 200': () => html(200),
  'portal’s 200 in JSON': () => json(200, { ok: true }),
  'reply about another win': ({ player }) =>
    json(200, { seed: '0'.repeat(32), timing: 'server', timeMs: 1, moves: 1, undos: 0, player }),
  'proxy’s 403': () => html(403),
  'proxy’s 403 in JSON': () => json(403, error('forbidden')),
  'proxy’s 502 with our code': () => json(502, error('bad-request')),
  'proxy’s 413': () => html(413),
  'proxy’s 429': () => html(429, { 'Retry-After': '30' }),
  'proxy’s 429 for a year': () => html(429, { 'Retry-After': '31536000' }),
  'proxy’s 503': () => html(503),
};

/** `copies` reach the server at any later time, even after the sender has died. */
export const FATES = {
  'request dropped': {},
  'request hangs': { hangs: true },
  'request hangs, and arrives late': { hangs: true, copies: 1 },
  'request duplicated': { arrives: true, returns: true, copies: 1 },
  'reply dropped': { arrives: true },
  'reply hangs': { arrives: true, hangs: true },
  'reply cut short': { arrives: true, returns: true, isCut: true },
  'our 429': { arrives: true, returns: true },
  'D1 fails before the commit': { arrives: true, returns: true },
  'D1 fails inside the batch': { arrives: true, returns: true },
  'D1 fails after the commit': { arrives: true, returns: true },
  'D1 fails on the ranks': { arrives: true, returns: true },
  ...Object.fromEntries(Object.entries(IMPOSTORS).map(([name, forge]) => [name, { forge }])),
};

export const DELIVERED = { arrives: true, returns: true };

/** A line to `faulty-worker.js`, for one request at a time. */
export async function connect() {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  const next = (event) =>
    new Promise((resolve, reject) => {
      socket[event] = resolve;
      socket.onclose = ({ reason }) => reject(new Error(`The server hung up: ${reason}`));
    });
  await next('onopen');
  return {
    async send(request) {
      socket.send(JSON.stringify(request));
      return JSON.parse((await next('onmessage')).data);
    },
    close: () => socket.close(),
  };
}
