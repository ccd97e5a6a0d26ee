import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

/** A byte-order mark wins over `encoding`. Sniffing stops after it, so a quoted `<meta charset>` has no say. */
export function decode(bytes: Readable, encoding = 'utf-8'): AsyncIterable<string> {
  // A failure of either stream reaches whoever iterates over the result.
  return pipeline(bytes, new DecodeStream({ maxBytes: 3, transportLayerEncodingLabel: encoding }), () => {});
}
