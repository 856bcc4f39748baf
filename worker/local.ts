// The Worker as `serve` runs it. Workerd resets a connection whose request was not read to its end,
// which can cost the front that reply. So a reply that comes early is sent at once, and ended when
// the rest of the request has been thrown away.
import type { Env } from './env.ts';
import worker from './index.ts';

const LINGER_MS = 1_000;

type Reader = ReadableStreamDefaultReader<Uint8Array>;

async function discard(reader: Reader): Promise<void> {
  while (!(await reader.read()).done);
}

function linger(response: Response, reader: Reader): Response {
  const discarded = Promise.race([discard(reader), scheduler.wait(LINGER_MS)]);
  // Reading fails only if the client has gone.
  const held = new TransformStream({ flush: () => discarded.catch(() => {}) });
  return new Response(response.body?.pipeThrough(held), response);
}

export default {
  async fetch(request, env, ctx) {
    const reader: Reader | undefined = request.body?.getReader();
    if (!reader) return worker.fetch(request, env, ctx);
    let isRead = false;
    const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
      const { done, value } = await reader.read();
      isRead = done;
      if (done) controller.close();
      else controller.enqueue(value);
    };
    // Nothing is read ahead, since workerd allows one read at a time.
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    const response = await worker.fetch(new Request(request, { body }), env, ctx);
    return isRead ? response : linger(response, reader);
  },
} satisfies ExportedHandler<Env['Bindings']>;
