/** What the table holds for one word. */
export interface Entry {
  vector: Int16Array | undefined;
  isWord: boolean;
}

/** A plain array, since a typed one of this size lies outside the heap and takes far longer to make. */
export type Direction = readonly number[];

/** What the word vectors tell of one word. */
export interface Sense {
  /** Of length 1, or all zeros for a word that has no vector. */
  direction: Direction;
  /** How much the word says, from 0 to 1: "Postgres" says more than "good". */
  weight: number;
  /** It is too rare for the table, so its direction is a guess from its pieces. */
  isRare: boolean;
  /** The place in `FIELDS` of the field that it belongs to, as "Emacs" does to editors. */
  field: number | undefined;
  /** The fields that it is a name for, as "editor" is. */
  namedFields: number[];
  /** It names one product of its field, as "Emacs" does and "plugin" does not. */
  isProduct: boolean;
  isTown: boolean;
  isMedical: boolean;
}
