const THE_USER = /^(?:the )?user(['’]s)?(?= \p{L})/iu;

/** Other memories write their notes about "the user". This gives such a note as the user would say it, at the same length. */
export function inFirstPerson(note: string): string {
  return note.replace(THE_USER, (named, owns) => (owns ? 'My' : 'I').padStart(named.length));
}
