export { type StoreCheck, storeChecks } from './store/conformance/suite.ts';
export type { ScopeReader, ScopeWriter, Store } from './store/contract.ts';
export type * from './store/rows.ts';
export { type Key, type KeyRange, TABLES, type TableName, type TableRows, type Tables } from './store/tables.ts';
