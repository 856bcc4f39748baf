/** A download that brings nothing for this long is given up, so that it can be begun again. */
const STALLED_MS = 15_000;

async function download(address: string): Promise<void> {
  const request = new AbortController();
  const giveUpLater = () => setTimeout(() => request.abort(), STALLED_MS);
  let timer = giveUpLater();
  try {
    const reply = await fetch(address, { signal: request.signal });
    const isPortal = reply.headers.get('Content-Type')?.includes('text/html');
    if (!reply.ok || isPortal || !reply.body) throw new Error(`${address} could not be fetched`);
    const reader = reply.body.getReader();
    while (!(await reader.read()).done) {
      clearTimeout(timer);
      timer = giveUpLater();
    }
  } finally {
    clearTimeout(timer);
  }
}

function addStyles(href: string): Promise<unknown> {
  const link = document.createElement('link');
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  }).catch(() => {
    link.remove();
    throw new Error(`${href} could not be applied`);
  });
}

/**
 * Most browsers remember a failed `import()` until the page is reloaded. So a chunk's files are
 * first fetched into the HTTP cache, which can be tried again, and are imported only after that.
 */
export class Files {
  private readonly begun = new Map<string, Promise<unknown>>();

  /** Rejects unless they have all come whole. A file that has is never fetched again. */
  fetch(files: string[]): Promise<unknown> {
    return Promise.all(files.map((file) => this.begun.get(file) ?? this.begin(file)));
  }

  private begin(file: string): Promise<unknown> {
    const address = `/${file}`;
    const coming = download(address).then(() => file.endsWith('.css') && addStyles(address));
    coming.catch(() => this.begun.delete(file));
    this.begun.set(file, coming);
    return coming;
  }
}
