/** What wrangler.toml binds. */
export interface Bindings {
  ASSETS: Fetcher;
  DB: D1Database;
  WIN_LIMIT: RateLimit;
  /** Secrets separated by commas or white space. The first signs, and all verify. */
  TICKET_SECRETS?: string;
}

/** Hono's type for the environment of a route. */
export interface Env {
  Bindings: Bindings;
}
