import type { Memory } from '@verbatim-memory/core';
import type { ChatOptions } from '@verbatim-memory/core/adapter';
import { checkOptions, invalid } from '@verbatim-memory/core/internal';

export interface HandlerOptions {
  /** What `openMemory` returned. Closing it is left to you. */
  memory: Memory;
  /** The application's secret, which opens every user's routes. While it is unset, no request is served. */
  token: string | undefined;
  /** Where the handler is mounted, such as `/api/memory`. */
  basePath?: string | undefined;
  /** A larger body is refused. Default 16 MiB. */
  maxBodyBytes?: number | undefined;
  /** The middleware's options, for the turn routes. */
  chat?: Pick<ChatOptions, (typeof CHAT_KEYS)[number]> | undefined;
  /** Told of each request once it is answered. Default: the server's own failures go to `console.error`. */
  onRequest?: ((event: RequestEvent) => void) | undefined;
}

/** It holds no id, token or text that came with the request. */
export interface RequestEvent {
  method: string;
  /** The route's pattern, such as `/v1/users/:userId/recall`. */
  route: string;
  status: number;
  ms: number;
  /** The error's code, if there was one. */
  code?: string | undefined;
  /** What went wrong, if the fault is the server's or the database's. */
  failure?: string | undefined;
}

export const DEFAULT_MAX_BODY_BYTES: number = 16 * 1024 * 1024;

const CHAT_KEYS = ['budget', 'chatBudget', 'profile', 'strict', 'replay', 'timeout', 'rememberTools'] as const;

export function checkHandlerOptions(options: HandlerOptions): void {
  checkOptions(options, 'options', ['memory', 'token', 'basePath', 'maxBodyBytes', 'chat', 'onRequest']);
  if (!options || !('token' in options)) throw invalid('options.token', 'is required');
  const { token = '', basePath = '/', maxBodyBytes = 1, chat, onRequest } = options;
  if (typeof token !== 'string' || !/^[!-~]*$/.test(token.trim())) {
    throw invalid('options.token', 'must be ASCII without spaces, so that a header can carry it');
  }
  if (!String(basePath).startsWith('/')) throw invalid('options.basePath', 'must be a path such as /api/memory');
  if (!Number.isSafeInteger(maxBodyBytes) || maxBodyBytes < 1) {
    throw invalid('options.maxBodyBytes', 'must be a whole number of at least 1');
  }
  if (onRequest !== undefined && typeof onRequest !== 'function')
    throw invalid('options.onRequest', 'must be a function');
  checkOptions(chat, 'options.chat', CHAT_KEYS);
}
