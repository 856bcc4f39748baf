// Playwright drives only its own patched Firefox and WebKit. Debian's builds take the same few
// WebDriver commands, Firefox over its Marionette socket and WebKit over HTTP.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const HOST = '127.0.0.1';
const INSTALL = 'apt-get install firefox-esr webkit2gtk-driver xvfb xauth';

/** Each command's name in Marionette, and its method and path in HTTP. */
const COMMANDS = {
  navigate: ['Navigate', 'POST', 'url'],
  run: ['ExecuteScript', 'POST', 'execute/sync'],
  act: ['PerformActions', 'POST', 'actions'],
  resize: ['SetWindowRect', 'POST', 'window/rect'],
  screenshot: ['TakeScreenshot', 'GET', 'screenshot'],
};

/** Starts a program with its home in `folder`. Gives a function that ends it and its children. */
async function start(folder, program, ...args) {
  const env = { ...process.env, HOME: folder };
  const child = spawn(program, args, { env, detached: true, stdio: 'ignore' });
  await once(child, 'spawn').catch(() => {
    throw new Error(`${program} is missing. On Debian: ${INSTALL}`);
  });
  const exited = once(child, 'exit');
  return async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
  };
}

/** Marionette's messages are `<length in bytes>:<JSON>`. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const from = bytes.indexOf(':') + 1;
    const to = from + Number.parseInt(bytes.subarray(0, from), 10);
    if (from === 0 || bytes.length < to) continue;
    yield JSON.parse(bytes.subarray(from, to));
    bytes = bytes.subarray(to);
  }
}

export async function firefox(folder) {
  const profile = join(folder, 'profile');
  const portFile = join(profile, 'MarionetteActivePort');
  mkdirSync(profile, { recursive: true });
  rmSync(portFile, { force: true });
  writeFileSync(join(profile, 'user.js'), 'user_pref("marionette.port", 0);');
  const stop = await start(folder, 'firefox-esr', '-headless', '-marionette', '-profile', profile);
  const readPort = () => Number(readFileSync(portFile, 'utf8'));
  await expect(() => expect(readPort()).toBeGreaterThan(0)).toPass({ timeout: 90_000 });

  const socket = connect(readPort(), HOST);
  const messages = messagesOf(socket);
  await messages.next();
  let id = 0;
  async function call(name, parameters) {
    const json = JSON.stringify([0, ++id, name, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(error.message);
    return result;
  }
  const { capabilities } = await call('WebDriver:NewSession', {});
  return {
    version: capabilities.browserVersion,
    send: async (command, parameters) =>
      (await call(`WebDriver:${COMMANDS[command][0]}`, parameters))?.value,
    async close() {
      socket.destroy();
      await stop();
    },
  };
}

async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function webkit(folder) {
  const port = await freePort();
  const stop = await start(folder, 'xvfb-run', '-a', 'WebKitWebDriver', `--port=${port}`);
  async function call(method, path, parameters) {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const reply = await fetch(`http://${HOST}:${port}/${path}`, { method, body });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => call('GET', 'status'), INSTALL).toPass({ timeout: 60_000 });
  const { sessionId, capabilities } = await call('POST', 'session', { capabilities: {} });
  return {
    version: capabilities.browserVersion,
    send(command, parameters) {
      const [, method, path] = COMMANDS[command];
      return call(method, `session/${sessionId}/${path}`, parameters);
    },
    close: () => call('DELETE', `session/${sessionId}`).finally(stop),
  };
}
