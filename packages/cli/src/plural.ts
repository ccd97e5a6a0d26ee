export { plural } from '@verbatim-memory/import/internal/plural';
