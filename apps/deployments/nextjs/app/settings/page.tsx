import { revalidatePath } from 'next/cache';
import { memory } from '@/lib/memory';
import { signedInUser } from '@/lib/session';

const CHANGES = {
  'Keep private': { private: true },
  'Not private': { private: false },
  'No longer true': { status: 'ended' },
  'Still true': { status: 'holds' },
} as const;

async function change(id: string, choice: keyof typeof CHANGES | 'Forget'): Promise<void> {
  'use server';
  // The user comes from the session, so an id of somebody else's finds nothing.
  const scope = memory.scope({ userId: await signedInUser() });
  await (choice === 'Forget' ? scope.forgetStatement(id) : scope.updateStatement(id, CHANGES[choice]));
  revalidatePath('/settings');
}

export default async function Settings({ searchParams }: { searchParams: Promise<{ cursor?: string }> }) {
  const scope = memory.scope({ userId: await signedInUser() });
  const page = await scope.statements({ where: { role: 'user' }, cursor: (await searchParams).cursor });
  return (
    <main>
      <h1>What is remembered about you</h1>
      {page.statements.map(({ id, quote, status, private: isPrivate }) => {
        const choices = [
          isPrivate ? 'Not private' : 'Keep private',
          status === 'holds' ? 'No longer true' : 'Still true',
          'Forget',
        ] as const;
        return (
          <form key={id} aria-label={quote}>
            <q>{quote}</q> ({status})
            {choices.map((choice) => (
              <button key={choice} type="submit" formAction={change.bind(null, id, choice)}>
                {choice}
              </button>
            ))}
          </form>
        );
      })}
      {page.cursor && <a href={`?cursor=${encodeURIComponent(page.cursor)}`}>More</a>}
    </main>
  );
}
