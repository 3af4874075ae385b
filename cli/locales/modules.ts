import type { Compilation, CompiledCatalogue } from './compile.ts'

/** A path below `.cache/locales`, and the text of that file. */
type Module = readonly [path: string, text: string]

const CATALOGUE_TYPE = "import type { Catalogue } from '../../../locales/languages'"

const lines = (...all: string[]): string => `${all.join('\n')}\n`

function modulesOfCatalogue({ feature, type, files }: CompiledCatalogue): Module[] {
  const name = `${feature.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}Text`
  const typeName = name.charAt(0).toUpperCase() + name.slice(1)
  const inJson = Object.entries(files).map(([language, file]) => ({ language, json: JSON.stringify(file) }))
  const declared = lines(
    CATALOGUE_TYPE,
    `export interface ${typeName} ${type}`,
    `export const ${name}: Catalogue<${typeName}>`,
  )
  const bundled = (some: typeof inJson): string =>
    lines(
      "import { messagesOf } from '../../../locales/messages.ts'",
      `export const ${name} = {`,
      ...some.map(({ language, json }) => `  '${language}': /* @__PURE__ */ messagesOf(${json}),`),
      '}',
    )
  const fetched = lines(
    "import { fetchedCatalogue } from '../../../web/ui/catalogues.ts'",
    ...inJson.map(({ language }, index) => `import url${index} from './${feature}.${language}.json?url&no-inline'`),
    `export const ${name} = /* @__PURE__ */ fetchedCatalogue('${feature}', {`,
    ...inJson.map(({ language }, index) => `  '${language}': url${index},`),
    '})',
  )
  return [
    [`types/${feature}.d.ts`, declared],
    [`bundled/${feature}.js`, bundled(inJson)],
    ...inJson.map((one): Module => [`only-${one.language}/${feature}.js`, bundled([one])]),
    [`fetched/${feature}.js`, fetched],
    ...inJson.map(({ language, json }): Module => [`fetched/${feature}.${language}.json`, json]),
  ]
}

/**
 * What `#locales/FEATURE` stands for, as `imports` in package.json picks it: `bundled` holds every language, and
 * `fetched`, which the organiser's app gets, holds only their addresses. `only-LANGUAGE` is for the public pages' scripts.
 */
export function modulesOf({ catalogues, names }: Compilation): Map<string, string> {
  const namesModule = lines(`export const LANGUAGE_NAMES = ${JSON.stringify(names)}`)
  return new Map([
    ...catalogues.flatMap(modulesOfCatalogue),
    ['types/names.d.ts', lines(CATALOGUE_TYPE, 'export const LANGUAGE_NAMES: Catalogue<string>')],
    ['bundled/names.js', namesModule],
    ['fetched/names.js', namesModule],
  ])
}
