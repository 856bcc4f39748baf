// Packs a built app into one file, and unpacks it: Brotli over JSON, which needs only Node.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

/** What an app in English installs without. */
const UNNEEDED = /^(screenshots\/|assets\/words-(?!en-))/;
/** It keeps any bytes as they are, and text stays text, which compresses well. */
const ENCODING = 'latin1';

export function packApp(folder, archive) {
  const files = readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => statSync(join(folder, path)).isFile() && !UNNEEDED.test(path))
    .sort()
    .map((path) => [path, readFileSync(join(folder, path), ENCODING)]);
  writeFileSync(archive, brotliCompressSync(JSON.stringify(files)));
}

export function unpackApp(archive, folder) {
  for (const [path, bytes] of JSON.parse(brotliDecompressSync(readFileSync(archive)))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, ENCODING);
  }
}
