import { answer, type SolverRequest } from './requests.ts';

addEventListener('message', ({ data }: MessageEvent<SolverRequest>) => {
  // As an uncaught error, a failure reaches the page's client, which a rejection would not.
  answer(data).then((result) => postMessage(result), reportError);
});
