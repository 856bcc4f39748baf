// Where a deployed site answers: at its own domain if it has one, and otherwise at workers.dev.

/**
 * @typedef {object} Addresses
 * @property {string[]} attached Domains and routes that lead to the Worker already.
 * @property {boolean} keepsWorkersDevOff Whether wrangler.toml must be told so.
 */

/**
 * Wrangler knows only the domains in wrangler.toml. Without one there it turns workers.dev on, even
 * if the operator has given the Worker a domain in the dashboard and turned that address off.
 * @param {import('./account.js').Account} account
 * @param {import('./deployment.js').Worker} worker
 * @param {boolean} isDeployed
 * @returns {Promise<Addresses>}
 */
export async function findAddresses(account, worker, isDeployed) {
  const { name, hasRoutes, workersDev } = worker;
  const attached = isDeployed && !hasRoutes ? await listAttached(account, name) : [];
  // One that is on stays on: players who installed the app from there have wins to send there.
  const keepsWorkersDevOff =
    workersDev === undefined &&
    attached.length > 0 &&
    !(await account.read(`/workers/scripts/${name}/subdomain`))?.enabled;

  const usesWorkersDev = workersDev ?? !(hasRoutes || keepsWorkersDevOff);
  if (usesWorkersDev || !isDeployed) await checkSubdomain(account, usesWorkersDev);
  return { attached, keepsWorkersDevOff };
}

/**
 * @param {import('./account.js').Account} account
 * @param {string} name
 * @returns {Promise<string[]>}
 */
async function listAttached(account, name) {
  /** @type {{ hostname: string, enabled?: boolean }[]} */
  const domains = (await account.read(`/workers/domains?service=${name}`)) ?? [];
  const live = domains.filter(({ enabled }) => enabled !== false);
  if (live.length > 0) return live.map(({ hostname }) => hostname);
  /** @type {{ pattern: string }[]} */
  const routes =
    (await account.read(`/workers/services/${name}/environments/production/routes`)) ?? [];
  return routes.map(({ pattern }) => pattern);
}

/**
 * Without one the upload fails, after the database is made, with an error that gives no address.
 * @param {import('./account.js').Account} account
 * @param {boolean} isNeeded Even if not, Cloudflare may want one for an account's first Worker.
 */
async function checkSubdomain(account, isNeeded) {
  if ((await account.read('/workers/subdomain'))?.subdomain) return;
  const lack = 'This Cloudflare account has no workers.dev subdomain';
  const remedy = `choose one at https://dash.cloudflare.com/${account.id}/workers/onboarding`;
  if (isNeeded) throw new Error(`${lack}, so nothing was changed. First ${remedy}`);
  console.error(`Warning: ${lack}. If the upload fails with code 10063, ${remedy}`);
}

/**
 * @param {string[]} targets As wrangler writes them: `https://x.workers.dev`,
 *   `example.com (custom domain)` or `example.com/*`.
 * @returns {{ own?: string, workersDev?: string }}
 */
export function findUrls(targets) {
  const urls = targets.flatMap((target) => {
    const host = /^(?:https:\/\/)?([\w.-]+)(?:\/\*)?(?: \(|$)/.exec(target)?.[1];
    return host ? [`https://${host}`] : [];
  });
  return {
    own: urls.find((url) => !url.endsWith('.workers.dev')),
    workersDev: urls.find((url) => url.endsWith('.workers.dev')),
  };
}
