import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The absolute path of a file in this checkout.
 * @param {string} [path]
 */
export function inCheckout(path = '.') {
  return join(ROOT, path);
}
