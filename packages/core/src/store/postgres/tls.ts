/** The driver verifies under these too, unlike psql, and warns that a later version of it will not. */
const VERIFYING_MODES = ['prefer', 'require', 'verify-ca'];

export interface TlsSettings {
  /** The URL as the driver is to read it. */
  url: string;
  /** `sslrootcert=system`, which the driver would take for the name of a file. */
  trustsSystem: boolean;
}

export function readTlsSettings(url: string, parameters: URLSearchParams): TlsSettings {
  const trustsSystem = parameters.get('sslrootcert') === 'system';
  const meansToVerify =
    VERIFYING_MODES.includes(parameters.get('sslmode') ?? '') && parameters.get('uselibpqcompat') !== 'true';
  if (!trustsSystem && !meansToVerify) return { url, trustsSystem };

  const settled = new URLSearchParams(parameters);
  settled.set('sslmode', 'verify-full');
  if (trustsSystem) settled.delete('sslrootcert');
  return { url: `${url.slice(0, url.indexOf('?'))}?${settled}`, trustsSystem };
}

/** The authorities that the operating system trusts, with those that Node does. */
export async function systemAuthorities(): Promise<string[]> {
  const { getCACertificates } = await import('node:tls');
  return [...getCACertificates('default'), ...getCACertificates('system')];
}
