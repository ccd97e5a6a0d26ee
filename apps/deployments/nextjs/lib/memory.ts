import { openMemory } from '@verbatim-memory/core';

// Once for each instance. It connects on first use, so the build needs no database.
export const memory = openMemory({ database: process.env.DATABASE_URL });
