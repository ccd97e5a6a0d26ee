import type { ReactNode } from 'react';
import { plural } from '../../common/format.ts';
import type { ListedReply, Said } from '../../common/types.ts';
import { Markdown } from '../chat/markdown.tsx';
import { Byline } from '../parts/byline.tsx';
import { useWorkspace } from '../workspace.ts';

const LINKS: Record<ListedReply['link'], string> = {
  answers: 'Answers it',
  quotes: 'Quotes it',
  repeats: 'Repeats it',
  shares: 'May be unrelated',
};
const MOST_WORDS = 8;

export function MessageList({ label, messages }: { label: string; messages: Said[] }): ReactNode {
  return (
    <ul className="forget-list" aria-label={label}>
      {messages.map((said) => (
        <li key={said.id}>
          <Byline said={said} />
          <Words said={said} />
        </li>
      ))}
    </ul>
  );
}

interface ReplyListProps {
  replies: ListedReply[];
  onTick(id: string, isTicked: boolean): void;
}

export function ReplyList({ replies, onTick }: ReplyListProps): ReactNode {
  const titles = new Map(useWorkspace().overview.chats.map(({ id, title }) => [id, title]));
  if (replies.length === 0) return null;
  const relation = replies.length === 1 ? 'answers or repeats' : 'answer or repeat';
  const heading = `${plural(replies.length, 'reply', 'replies')} that ${relation} it`;
  return (
    <section>
      <h3>{heading}</h3>
      <p className="hint">Those that are ticked go too. The others stay, and recall leaves out what they repeat.</p>
      <ul className="forget-list" aria-label={heading}>
        {replies.map((reply) => (
          <li key={reply.id}>
            <label className="choice">
              <input
                type="checkbox"
                checked={reply.isTicked}
                onChange={({ target }) => onTick(reply.id, target.checked)}
              />
              <b>{LINKS[reply.link]}</b>
              {titles.has(reply.chatId ?? '') && (
                <span className="hint clip">in “{titles.get(reply.chatId ?? '')}”</span>
              )}
            </label>
            <Words said={reply} />
            {reply.matched.length > 0 && (
              <p className="byline">
                Matched
                {reply.matched.slice(0, MOST_WORDS).map((word) => (
                  <mark key={word}>{word}</mark>
                ))}
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Words({ said: { role, text } }: { said: Said }): ReactNode {
  return (
    <div className="words" dir="auto">
      {role === 'assistant' ? <Markdown text={text} /> : text}
    </div>
  );
}
