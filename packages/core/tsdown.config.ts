import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/{index,adapter,internal,postgres,testing}.ts'],
  fixedExtension: false,
  dts: true,
});
