import { bodyLimit } from 'hono/body-limit';
import { refusal, refuse } from './refusals.ts';

const MAX_BODY_BYTES = 512 * 1024;

export const limitSize = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: () => refuse(refusal('too-large')),
});
