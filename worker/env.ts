import type { SecretBindings } from './secrets.ts';

/** What wrangler.toml binds. */
export interface Bindings extends SecretBindings {
  /** Set by `npm run deploy`, which then looks for it in the health route's reply. */
  VERSION?: string;
  ASSETS: Fetcher;
  DB: D1Database;
  WIN_LIMIT: RateLimit;
  REPORT_LIMIT: RateLimit;
  /** With "on", a doubted win waits for the operator. */
  HOLD?: string;
}

/** Hono's type for the environment of a route. */
export interface Env {
  Bindings: Bindings;
}
