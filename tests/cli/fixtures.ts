import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, onTestFinished } from 'vitest';
import { inCheckout } from '../../scripts/root.js';

const scratch = mkdtempSync(join(tmpdir(), 'solitaire-th-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** A new folder that holds these files. */
export function makeFolder(files = {}) {
  const folder = mkdtempSync(join(scratch, 'test-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function start(args, { script = inCheckout('dist/cli/main.js'), ...options } = {}) {
  const child = spawn(process.execPath, [script, ...args], options);
  // It may rightly exit without reading all its input.
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  return child;
}

export async function run(args, { input = '', ...options } = {}) {
  const child = start(args, options);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code };
}

export function parseLines(lines) {
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
