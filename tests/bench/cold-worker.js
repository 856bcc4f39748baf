// Runs in workerd around the built Worker, and stands in for what Cloudflare runs elsewhere.
import worker from './worker.js';

/** Asks the real database once, and from then on gives its answers from memory. */
function database({ DB, ANSWERS }, heard) {
  if (!DB) return { prepare: () => ({ bind: () => ({}) }), batch: async () => ANSWERS.shift() };
  return {
    prepare: (sql) => DB.prepare(sql),
    batch: async (statements) => heard[heard.push(await DB.batch(statements)) - 1],
  };
}

export default {
  async fetch(request, env, context) {
    if (request.url.endsWith('/nothing')) return Response.json(await request.json());
    const heard = [];
    const WIN_LIMIT = { limit: async () => ({ success: true }) };
    const bindings = { ...env, DB: database(env, heard), WIN_LIMIT };
    const reply = await worker.fetch(request, bindings, context);
    return env.DB ? Response.json(heard) : reply;
  },
};
