export { createHandler, type Handler } from './handler.ts';
export type { HandlerOptions, RequestEvent } from './options.ts';
