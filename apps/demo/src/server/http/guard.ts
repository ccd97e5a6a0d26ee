import type { IncomingMessage } from 'node:http';
import { MAX_IMPORT_BYTES, MAX_LIST_BYTES, MAX_REQUEST_BYTES } from '../../common/limits.ts';
import { Refusal } from './refusal.ts';

/** Any port, so that a forwarded one works. Another name may be a site that points its DNS at this machine. */
const OWN_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d{1,5})?$/;

const LARGER_LIMITS = new Map<string | undefined, number>([
  ['/api/import', MAX_IMPORT_BYTES],
  ['/api/forget', MAX_LIST_BYTES],
  ['/api/conflicts', MAX_LIST_BYTES],
]);

/** Decides from the headers alone, before any of the body is read. */
export function refusalOf({ headers, method, url }: IncomingMessage): Refusal | undefined {
  const { host = '', origin } = headers;
  if (!OWN_HOST.test(host)) return new Refusal(403, 'The demo answers only at 127.0.0.1 and localhost.');

  const site = headers['sec-fetch-site'] ?? 'none';
  const followsLink = method === 'GET' && headers['sec-fetch-dest'] === 'document' && /^\/(?:\?|$)/.test(url ?? '');
  const isOwnSite = site === 'same-origin' || site === 'none' || followsLink;
  if (!isOwnSite || (origin !== undefined && origin !== `http://${host}`)) {
    return new Refusal(403, 'The demo refuses requests from other origins.');
  }

  // Node ends a body at its stated length, so a length that is required is also enforced.
  if (headers['transfer-encoding']) return new Refusal(411, 'Send a Content-Length header.');
  const limit = LARGER_LIMITS.get(url?.split('?')[0]) ?? MAX_REQUEST_BYTES;
  if (Number(headers['content-length'] ?? 0) > limit) {
    return new Refusal(413, `This request is over the limit of ${limit / 1024} KiB.`);
  }
  return undefined;
}
