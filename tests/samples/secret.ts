import { MIN_SECRET_LENGTH } from '../../worker/secrets.ts';

/**
 * The first samples were made with a secret that is now too short. HMAC pads its key with zeros, so
 * this longer one gives the same signatures, and their tickets are tested as they were stored.
 */
export const lengthen = (secret) => secret.padEnd(MIN_SECRET_LENGTH, '\0');
