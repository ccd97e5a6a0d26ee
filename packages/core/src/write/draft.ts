import type { Span } from '../base/spans.ts';
import type { Origin, Role } from '../base/types/messages.ts';
import type { Label, Mark } from '../base/types/transfer.ts';
import type { Ruling } from '../statements/ruling.ts';

/** A checked message that is not stored yet. What the caller left out is `undefined`, so that an edit can inherit it. */
export interface Draft {
  /** Its position in the caller's input. */
  index: number;
  id: string;
  idWasGiven: boolean;
  role: Role;
  content: string;
  name: string | undefined;
  createdAt: number | undefined;
  sessionId: string | undefined;
  project: string | undefined;
  /** JSON text. */
  metadata: string | undefined;
  origin: Origin | undefined;
  /** These three come from an extractor or an export. */
  labels?: Label[] | undefined;
  marks?: Mark[] | undefined;
  erased?: Span[] | undefined;
  ruling?: Ruling | undefined;
  /** False leaves the pin of a message that is edited as it was. */
  pinned: boolean;
}
