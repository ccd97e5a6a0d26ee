import { cookies } from 'next/headers';

/** Stands in for the application's own authentication. It trusts a cookie, so it is for the tests alone. */
export async function signedInUser(): Promise<string> {
  const userId = (await cookies()).get('user')?.value;
  if (userId === undefined) throw new Error('Nobody is signed in.');
  return userId;
}
