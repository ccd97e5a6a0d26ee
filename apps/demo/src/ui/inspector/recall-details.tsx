import type { ReactNode } from 'react';
import { formatDate, formatNumber, plural } from '../../common/format.ts';
import type { Recall, Recalled } from '../../common/types.ts';
import { Byline } from '../parts/byline.tsx';
import { Marked } from '../parts/marked.tsx';
import { MessageActions } from '../parts/message-actions.tsx';
import { HeldBack } from './held-back.tsx';
import { spansOf } from './matches.ts';
import { reasonsFor } from './reasons.ts';
import { RecallBlock } from './recall-block.tsx';

const REASONS_SHOWN = 3;

export function RecallDetails({ recall, whenEmpty }: { recall: Recall; whenEmpty: string }): ReactNode {
  const { messages, forgotten, warnings, sizing, leftOut, heldBack = [] } = recall;
  const most = Math.max(...messages.map(({ signals }) => reasonsFor(signals)[0]?.points ?? 0));
  return (
    <>
      <Usage recall={recall} />
      {sizing && (
        <p className="note sizing">
          <b>{sizing.size}.</b> {sizing.why}
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning} className="note warn">
          {warning}
        </p>
      ))}
      {leftOut && <LeftOut {...leftOut} />}
      <HeldBack parts={heldBack} />
      {forgotten > 0 && <p className="note">{plural(forgotten, 'message')} forgotten since.</p>}
      {!sizing && messages.length + forgotten + warnings.length === 0 && <p className="empty">{whenEmpty}</p>}
      <ol className="recalled" aria-label="Recalled messages, best first">
        {messages.map((message) => (
          <RecalledMessage key={message.id} message={message} most={most} />
        ))}
      </ol>
      {recall.block && <RecallBlock recall={recall} summary="The block, as a model gets it" />}
    </>
  );
}

function LeftOut({ count, isExact, from, to }: NonNullable<Recall['leftOut']>): ReactNode {
  const days = [...new Set([from, to].map((time) => formatDate(time)))].join(' to ');
  return (
    <p className="note warn">
      <b>This block is not whole.</b> {isExact ? '' : 'Up to '}
      {plural(count, 'more message')} from {days} did not fit, so a list or a total made from it may be wrong. Raise the
      budget.
    </p>
  );
}

function Usage({ recall: { tokens, budget, history } }: { recall: Recall }): ReactNode {
  // With its heading and dates, a block can outweigh a short history.
  const whole = Math.max(history.tokens, budget);
  return (
    <div className="usage">
      <p>
        <b>{formatNumber(tokens)}</b> of {formatNumber(budget)} tokens used
        {tokens > 0 && tokens < history.tokens && <span>{shareOf(tokens, history.tokens)} of the history</span>}
      </p>
      <div className="bar" aria-hidden="true">
        <i className="allowed" style={{ width: `${(100 * budget) / whole}%` }} />
        <i style={{ width: `${(100 * tokens) / whole}%` }} />
      </div>
      <p className="hint">
        Whole history: {plural(history.tokens, 'token')} in {plural(history.messages, 'message')}
      </p>
    </div>
  );
}

function shareOf(part: number, whole: number): string {
  return (part / whole).toLocaleString('en', { style: 'percent', maximumSignificantDigits: 2 });
}

function RecalledMessage({ message, most }: { message: Recalled; most: number }): ReactNode {
  const { text, matched, signals, replaced, inConflict, inProfile } = message;
  return (
    <li className="card" tabIndex={-1}>
      <MessageActions said={message} />
      <Byline said={message}>
        {inProfile && <span className="tag accent">About you</span>}
        {replaced && <span className="tag warn">Replaced</span>}
        {inConflict && <span className="tag warn">In conflict</span>}
      </Byline>
      <p className="words" dir="auto">
        <Marked text={text} spans={spansOf(text, matched)} as="mark" />
      </p>
      <ul className="reasons" aria-label="Why it ranked">
        {reasonsFor(signals)
          .slice(0, REASONS_SHOWN)
          .map(({ label, points, signals: names }) => (
            <li key={label} title={names.join(', ')}>
              {label}
              <span className="bar" aria-hidden="true">
                <i style={{ width: `${(100 * points) / most}%` }} />
              </span>
              <span>+{points.toFixed(1)}</span>
            </li>
          ))}
      </ul>
    </li>
  );
}
