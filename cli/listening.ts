// Taking a port, and the addresses at which it can then be reached.
import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6, type Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { quote } from '../src/engine/quote.ts';
import { codeOf, Failure, reasonFor } from './failure.ts';

export const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = ['0.0.0.0', '::'];
const NO_SUCH_ADDRESS = ['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'];

export async function listen(server: Server, port: number, host: string): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') {
      throw new Failure(`Port ${port} is already in use. Choose another with --port.`);
    }
    if (NO_SUCH_ADDRESS.includes(codeOf(error) ?? '')) {
      throw new Failure(
        `${quote(host)} is not an address of this machine. Give --host one that is, or 0.0.0.0 for all.`,
      );
    }
    throw new Failure(`Cannot listen on port ${port}: ${reasonFor(error)}.`);
  }
}

/** Gives the address that `host` stands for. */
export async function checkPort(port: number, host: string): Promise<string> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, port, host);
  const { address } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return address;
}

/** Takes an address as a socket gives it, so that a name such as `localhost` is resolved. */
export function isLoopback(address: string): boolean {
  return /^(::ffff:)?127\./.test(address) || address === '::1';
}

/** The first works on this machine. A server that listens on every address has more. */
export function listUrls(server: Server, scheme: string, host: string): [string, ...string[]] {
  const { address, port } = server.address() as AddressInfo;
  const urlOf = (name: string): string =>
    `${scheme}://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (!EVERY_ADDRESS.includes(address)) return [urlOf(host)];

  const others = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4');
  return [urlOf(LOOPBACK), ...others.map((other) => urlOf(other.address))];
}

/** Browsers trust plain HTTP only on the machine itself. */
export function isInsecure(url: string): boolean {
  return /^http:\/\/(?!127\.|localhost(:|$)|\[::1\])/.test(url);
}
