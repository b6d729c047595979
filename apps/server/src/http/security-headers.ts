import type { RequestHandler } from 'express';
import helmet from 'helmet';

// There is no upgrade-insecure-requests, which would blank the page on a plain-HTTP home network.
const POLICY = {
  defaultSrc: ["'self'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  imgSrc: ["'self'", 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'self'"],
  formAction: ["'self'"],
};

/** Only pages of these origins may show what is served in a frame. */
export function securityHeaders(frameOrigins: readonly string[] = []): RequestHandler {
  const framed = frameOrigins.length > 0;
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { ...POLICY, frameAncestors: framed ? frameOrigins : ["'none'"] },
    },
    // Chat apps show the preview picture from their own pages.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // The proxy that holds the certificate is the one to promise HTTPS for a whole domain.
    strictTransportSecurity: false,
    xFrameOptions: framed ? false : { action: 'deny' },
  });
}
