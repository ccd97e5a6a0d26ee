import { join } from 'node:path';
import type { NextConfig } from 'next';

// All of this is for building inside the workspace, offline. An application needs none of it.
const config: NextConfig = {
  typescript: { ignoreBuildErrors: true },
  agentRules: false,
  experimental: { agentUpgrade: false },
  turbopack: { root: join(import.meta.dirname, '..', '..', '..') },
};

export default config;
