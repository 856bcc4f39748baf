/**
 * What every request meets first. Miniflare believes a client's CF-Connecting-IP and obeys its MF-
 * headers, so workerd keeps to a port that nobody is told, and this passes requests on without them.
 */
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request,
  type Server,
  type ServerResponse,
} from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { pipeline } from 'node:stream';
import { findClientAddress, findOrigin, mayBeProxy } from './client-address.ts';
import { Failure, reasonFor } from './failure.ts';

/** These are about one connection, and not the message. */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
const NOT_THE_CLIENTS = /^(mf|cf)-/;
const UNAVAILABLE = {
  error: { code: 'unavailable', message: 'The server cannot answer just now. Try again shortly.' },
};

export interface Certificate {
  cert: Buffer;
  key: Buffer;
}

export function readCertificate(certFile: string, keyFile: string): Certificate {
  const [cert, certificate] = readPem(certFile, 'certificate', (pem) => new X509Certificate(pem));
  const [key, privateKey] = readPem(keyFile, 'private key without a passphrase', createPrivateKey);
  if (!certificate.checkPrivateKey(privateKey)) {
    throw new Failure(`${keyFile} is not the key of the certificate in ${certFile}.`);
  }
  if (Date.parse(certificate.validTo) < Date.now()) {
    console.error(`Warning: The certificate in ${certFile} expired on ${certificate.validTo}.`);
  }
  return { cert, key };
}

function readPem<T>(file: string, what: string, parse: (pem: Buffer) => T): [Buffer, T] {
  let pem: Buffer;
  try {
    pem = readFileSync(file);
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${reasonFor(error)}.`);
  }
  try {
    if (pem.includes('-----BEGIN')) return [pem, parse(pem)];
  } catch {
    // OpenSSL's reasons name its own routines.
  }
  throw new Failure(`${file} does not hold a ${what}, in PEM form.`);
}

export function makeFront(
  workerdUrl: string,
  { certificate, trustProxy = false }: { certificate?: Certificate; trustProxy?: boolean } = {},
): Server {
  const toldDoubts = new Set<string>();
  const handle = (incoming: IncomingMessage, outgoing: ServerResponse): void => {
    const { address, doubt } = findClientAddress(
      incoming.socket.remoteAddress,
      incoming.headers['x-forwarded-for']?.toString(),
      trustProxy,
    );
    if (doubt && !toldDoubts.has(doubt)) {
      toldDoubts.add(doubt);
      console.error(
        `Warning: A request ${doubt}. If a proxy sent it, all players share that proxy's limits.`,
      );
    }
    const isFromProxy = trustProxy && mayBeProxy(incoming.socket.remoteAddress);
    const origin = findOrigin(incoming.headers, { isSecure: !!certificate, isFromProxy });
    if (origin && incoming.url?.startsWith('/')) {
      const told = { 'cf-connecting-ip': address, 'mf-original-url': origin + incoming.url };
      passOn(workerdUrl, told, incoming, outgoing);
    } else {
      outgoing.writeHead(400, { 'Content-Type': 'text/plain' }).end('The address is not valid.');
    }
  };
  return certificate ? createSecureServer(certificate, handle) : createServer(handle);
}

/** `told` are the headers that only the front may write. */
function passOn(
  workerdUrl: string,
  told: IncomingHttpHeaders,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): void {
  const { method, url: path } = incoming;
  const headers = { ...without(without(incoming.headers, HOP_BY_HOP), NOT_THE_CLIENTS), ...told };
  // Node would send a GET's body bare, and workerd would read it as a request with its own headers.
  if (incoming.headers['transfer-encoding']) headers['transfer-encoding'] = 'chunked';

  // A connection each, since one that is kept may be closed by workerd just as it is used again.
  const sent = request(workerdUrl, { method, path, headers, agent: false }, (reply) => {
    outgoing.writeHead(reply.statusCode as number, without(reply.headers, HOP_BY_HOP));
    pipeline(reply, outgoing, () => {});
  });
  sent.on('error', () => {
    if (outgoing.headersSent) return;
    outgoing.writeHead(503, { 'Content-Type': 'application/json', 'Retry-After': '5' });
    outgoing.end(JSON.stringify(UNAVAILABLE));
  });
  outgoing.once('close', () => {
    // After an early refusal, the rest of the body is thrown away.
    incoming.unpipe(sent).resume();
    sent.destroy();
  });
  incoming.pipe(sent);
}

function without(headers: IncomingHttpHeaders, names: RegExp): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.test(name)));
}
