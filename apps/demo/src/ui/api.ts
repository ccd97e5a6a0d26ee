let shownPersona: string | undefined;
const requests = { begun: 0, ended: 0 };

/** The server refused a request, or never answered it. */
export class RequestError extends Error {}

export function shownPersonaId(): string | undefined {
  return shownPersona;
}

/** Keeps the persona that is signed in, or signs in the first. */
export async function signIn(persona?: string): Promise<void> {
  shownPersona = (await post<{ id: string }>('/api/session', { persona })).id;
}

/** `fetch`, but a failure throws an error that is fit to show. */
export async function request(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  if (shownPersona) headers.set('x-shown-persona', shownPersona);
  requests.begun += 1;
  const response = await fetch(url, { ...init, headers })
    .catch((error: unknown) => {
      throw init.signal?.aborted ? error : new RequestError('The server did not answer. Is it still running?');
    })
    .finally(() => requests.ended++);
  if (response.ok) return response;
  const body: { error?: string } = await response.json().catch(() => ({}));
  throw new RequestError(body.error ?? `The server answered with status ${response.status}.`);
}

export async function get<Result>(url: string, signal?: AbortSignal): Promise<Result> {
  return (await request(url, { signal })).json();
}

/** `undefined` if another request was under way meanwhile, since the answer may be from before or after its work. */
export async function getIfIdle<Result>(url: string): Promise<Result | undefined> {
  const { begun, ended } = requests;
  if (begun > ended) return undefined;
  const result = await get<Result>(url);
  return requests.begun === begun + 1 ? result : undefined;
}

export async function post<Result = unknown>(url: string, body: object = {}, signal?: AbortSignal): Promise<Result> {
  const headers = { 'content-type': 'application/json' };
  return (await request(url, { method: 'POST', headers, body: JSON.stringify(body), signal })).json();
}

export function localTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A query string of the values that are set. */
export function queryOf(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== '');
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
