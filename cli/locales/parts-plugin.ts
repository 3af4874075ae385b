import type { Plugin, Rolldown } from 'vite'

const MARK = '__CATALOGUES_OF_THIS_CHUNK__'

const featureOf = (id: string): string[] => /\/locales\/fetched\/([\w-]+)\.js$/.exec(id)?.slice(1) ?? []

/** The catalogues in a chunk, and in all that it cannot run without. */
function cataloguesOf(fileName: string, chunks: Readonly<Record<string, Rolldown.RenderedChunk>>): string[] {
  const needed = new Set([fileName])
  for (const each of needed) for (const imported of chunks[each]?.imports ?? []) needed.add(imported)
  return [...needed].flatMap((each) => chunks[each]?.moduleIds.flatMap(featureOf) ?? []).sort()
}

/**
 * Tells `lazyPart` which catalogues a part needs, by an export `catalogues` of its module. Every module of the app gets
 * one, since it is not yet known which are loaded lazily, and the bundler drops it from the others.
 */
export const partCataloguesPlugin = (): Plugin => ({
  name: 'roundcall:part-catalogues',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform(code, id) {
    if (!id.startsWith(`${this.environment.config.root}/`) || !/\.tsx?$/.test(id)) return null
    return { code: `${code}\nconst ${MARK} = ['${MARK}']\nexport { ${MARK} as catalogues }`, map: null }
  },
  renderChunk(code, { fileName }, _options, { chunks }) {
    const list = JSON.stringify(cataloguesOf(fileName, chunks))
    return { code: code.replace(new RegExp(`\\[['"\`]${MARK}['"\`]\\]`, 'g'), list), map: null }
  },
})
