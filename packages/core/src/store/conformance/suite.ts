import type { Store } from '../contract.ts';
import { messageChecks } from './messages.ts';
import { orderChecks } from './order.ts';
import { postingChecks } from './postings.ts';
import { scopeChecks } from './scopes.ts';
import { tableChecks } from './tables.ts';
import { transactionChecks } from './transactions.ts';
import { vectorChecks } from './vectors.ts';

export interface StoreCheck {
  name: string;
  /** Rejects with an `AssertionError` if the store breaks the contract. */
  run(): Promise<void>;
}

const GROUPS = {
  messages: messageChecks,
  order: orderChecks,
  postings: postingChecks,
  tables: tableChecks,
  vectors: vectorChecks,
  scopes: scopeChecks,
  transactions: transactionChecks,
};

/**
 * The store contract as checks for any test runner. Each one calls `createStore` for an empty store, and closes it.
 * Like the contract, they may change between releases.
 */
export function storeChecks(createStore: () => Store | Promise<Store>): StoreCheck[] {
  return Object.entries(GROUPS).flatMap(([group, checks]) =>
    Object.entries(checks).map(([name, check]) => ({
      name: `${group}: ${name}`,
      async run(): Promise<void> {
        const store = await createStore();
        try {
          await check(store);
        } finally {
          await store.close();
        }
      },
    })),
  );
}
