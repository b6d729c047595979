// A push service and its browsers in one, on loopback. It decrypts by RFC 8291, with no library.
import { execFileSync } from 'node:child_process';
import { createDecipheriv, createECDH, createPublicKey, hkdfSync } from 'node:crypto';
import { randomBytes, verify, type ECDH } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Alert } from '../../alert.ts';

export interface Delivery {
  /** The name that was subscribed under. */
  to: string;
  alert: Alert;
  headers: IncomingHttpHeaders;
  /** The public key whose signature the request carries, if that is sound. */
  signedBy: string | null;
}

export interface PushService {
  /** The server's settings that make it send here. */
  settings: { pushOrigins: string[]; pushAuthority: string };
  deliveries: Delivery[];
  /** By name, the status to answer with, in place of 201. A 307 leads to the name `elsewhere`. */
  answers: Map<string, number | 'never'>;
  subscribe(name: string): { endpoint: string; keys: { p256dh: string; auth: string } };
  /** Waits until there have been this many deliveries. */
  delivered(count: number): Promise<Delivery[]>;
  close(): void;
}

function decrypt(body: Buffer, browser: ECDH, auth: Buffer): string {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const context = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(sender), auth, context, 32));
  const derive = (what: string, length: number): Buffer =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, length));
  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  decipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

function signerOf(authorization = ''): string | null {
  const [, signed = '', signature = '', key = ''] =
    /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization) ?? [];
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((n) => n.toString('base64url'));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { key: signer, dsaEncoding: 'ieee-p1363' } as const;
  const sound = verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url'));
  return sound ? key : null;
}

export async function startPushService(): Promise<PushService> {
  const selfSigned =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout - ' +
    '-subj /CN=push -addext subjectAltName=IP:127.0.0.1';
  const pem = execFileSync('openssl', selfSigned.split(' '), { encoding: 'utf8', stdio: 'pipe' });
  const browsers = new Map<string, [ECDH, Buffer]>();
  const deliveries: Delivery[] = [];
  const answers: PushService['answers'] = new Map();
  const news = new EventEmitter();

  const server = createServer({ key: pem, cert: pem }, async (request, response) => {
    const { headers, url = '' } = request;
    const to = url.slice(1);
    const body = await buffer(request);
    const browser = browsers.get(to);
    const alert = JSON.parse(browser ? decrypt(body, ...browser) : '{}') as Alert;
    deliveries.push({ to, alert, headers, signedBy: signerOf(headers.authorization) });
    news.emit('delivery');
    const status = answers.get(to) ?? 201;
    if (status !== 'never') response.writeHead(status, { location: '/elsewhere' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    settings: { pushOrigins: [origin], pushAuthority: pem },
    deliveries,
    answers,
    subscribe(name) {
      const [browser, auth] = [createECDH('prime256v1'), randomBytes(16)];
      const p256dh = browser.generateKeys('base64url');
      browsers.set(name, [browser, auth]);
      return { endpoint: `${origin}/${name}`, keys: { p256dh, auth: auth.toString('base64url') } };
    },
    async delivered(count) {
      while (deliveries.length < count) await once(news, 'delivery');
      return deliveries;
    },
    close: () => server.close().closeAllConnections(),
  };
}
