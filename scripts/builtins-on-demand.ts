const NAMED_IMPORT = /^import (\{[^}]*\}) from ("node:[^"]+");$/gm;

interface ChunkPlugin {
  name: string;
  renderChunk(code: string, chunk: { fileName: string }): string | undefined;
}

/**
 * A bundler plugin. Importing one of Node's modules runs all of its lazy getters, which load dozens of others, such as
 * workers for `node:util`. A hook would pay for that on every prompt.
 */
export const builtinsOnDemand: ChunkPlugin = {
  name: 'builtins-on-demand',
  renderChunk(code, { fileName }) {
    if (!fileName.endsWith('.js')) return undefined;
    return code.replace(
      NAMED_IMPORT,
      (_, names: string, id: string) => `const ${names.replaceAll(' as ', ': ')} = process.getBuiltinModule(${id});`,
    );
  },
};
