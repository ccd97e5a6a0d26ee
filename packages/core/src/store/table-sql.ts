import { type ColumnType, TABLES, type TableName, type Tables } from './tables.ts';

export const sqlName = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** One of `TABLES` as both SQL stores name and keep it: after a `scope` column, with JSON as text and true as 1. */
export class SqlTable<Row> {
  readonly name: string;
  readonly columns: string[];
  readonly keyLength: number;
  readonly types: ColumnType[];
  readonly #fields: string[];

  constructor(name: TableName) {
    const { columns, keyLength } = TABLES[name];
    this.name = sqlName(name);
    this.#fields = Object.keys(columns);
    this.columns = this.#fields.map(sqlName);
    this.keyLength = keyLength;
    this.types = Object.values(columns);
  }

  /** The first so many columns, with commas between and `suffix` after each. */
  first(count: number, suffix = ''): string {
    return this.columns.slice(0, count).join(`${suffix}, `) + suffix;
  }

  readonly encode = (row: Row): (string | number)[] =>
    this.#fields.map((field, at) => {
      const value = (row as Record<string, unknown>)[field];
      if (this.types[at] === 'json') return JSON.stringify(value);
      return this.types[at] === 'text' ? (value as string) : Number(value);
    });

  readonly decode = (cells: readonly unknown[]): Row => {
    const row: Record<string, unknown> = {};
    for (let at = 0; at < this.types.length; at++) {
      const [type, cell] = [this.types[at], cells[at]];
      row[this.#fields[at] as string] =
        type === 'json' ? JSON.parse(cell as string) : type === 'boolean' ? cell === 1 : cell;
    }
    return row as Row;
  };
}

const TABLE_NAMES = Object.keys(TABLES) as TableName[];

const tables = new Map(TABLE_NAMES.map((name) => [name, new SqlTable(name)]));

export const sqlTable = <Name extends TableName>(name: Name): SqlTable<Tables[Name]> =>
  tables.get(name) as SqlTable<Tables[Name]>;

/** Every table that holds a scope's rows under its `scope` column, but for the postings. */
export const SCOPE_TABLES: string[] = ['messages', 'forgotten', 'vectors', ...TABLE_NAMES.map(sqlName), 'scopes'];
