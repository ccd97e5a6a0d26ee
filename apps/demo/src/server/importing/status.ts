import type { ImportStatus } from '../../common/types.ts';
import type { User } from '../user.ts';

/** By account. The server keeps it, since an import outlasts the page that began it. */
const statuses = new Map<string, ImportStatus>();

export function importStatus({ account }: User): ImportStatus {
  return statuses.get(account.id) ?? {};
}

export function setImportStatus({ account }: User, status: ImportStatus): void {
  statuses.set(account.id, status);
}

/** Drops the last import's outcome. One that is under way goes on. */
export function dismissImport(user: User): void {
  setImportStatus(user, { progress: importStatus(user).progress });
}
