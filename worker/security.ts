import type { MiddlewareHandler } from 'hono';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  // Not `worker-src`, which Safari 15.4 ignores. Every browser falls back on this for its workers.
  "child-src 'self'",
  "frame-src 'none'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** public/_headers has the same list for static files. A test holds the two together. */
const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=(), payment=(), usb=()',
  'Referrer-Policy': 'no-referrer',
  'Strict-Transport-Security': 'max-age=31536000',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export const securityHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  // A fetched or cached reply has frozen headers, so these go on a copy.
  c.res = new Response(c.res.body, c.res);
  for (const [name, value] of Object.entries(HEADERS)) {
    // A page keeps the policy that it came with, which allows its inline scripts and styles.
    if (!c.res.headers.has(name)) c.res.headers.set(name, value);
  }
};
