import { defineConfig, type Plugin } from 'vite'
import { WITHOUT_PARSER } from '../../locales/without-parser.ts'

/** The declarations import each other without extensions, which Node's resolution allows only in CommonJS. */
const declarationsAsCommonJs: Plugin = {
  name: 'declarations-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'types/package.json', source: '{ "type": "commonjs" }\n' })
  },
}

export default defineConfig({
  cacheDir: '.cache/vite',
  resolve: { alias: [WITHOUT_PARSER] },
  plugins: [declarationsAsCommonJs],
  build: {
    target: 'es2023',
    minify: false,
    outDir: 'dist/library',
    lib: { entry: 'core/library/index.ts', formats: ['es'], fileName: 'index' },
  },
})
