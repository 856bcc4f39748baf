import { lookCloser, type Question } from './look-closer.ts';

const PATIENCE_MS = 5_000;

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  const deadline = performance.now() + PATIENCE_MS;
  postMessage(lookCloser(data, () => performance.now() > deadline));
});
