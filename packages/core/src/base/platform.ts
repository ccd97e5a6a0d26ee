/**
 * On Cloudflare Workers a socket belongs to the request that opened it, and a request that only waits for another is
 * cancelled as hung. So there no call shares a connection with another, or waits for it.
 */
export const IS_ON_WORKERS: boolean = globalThis.navigator?.userAgent === 'Cloudflare-Workers';
