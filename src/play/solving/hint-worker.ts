import { type HintRequest, HintResponder } from './hint-requests.ts';

const responder = new HintResponder();

addEventListener('message', ({ data: [id, request] }: MessageEvent<[number, HintRequest]>) => {
  // As an uncaught error, a failure reaches the page's client, which a rejection would not.
  responder.answer(request).then((result) => postMessage([id, result]), reportError);
});
