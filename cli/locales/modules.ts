import type { Compilation, CompiledCatalogue } from './compile.ts'

/** A path below `.cache/locales`, and the text of that file. */
type Module = readonly [path: string, text: string]

const CATALOGUE_TYPE = "import type { Catalogue } from '../../../locales/languages'"

const APP_LOADER = '../../../web/ui/catalogues.ts'

/** The app fetches its texts in two files: each request is a call of the Worker, and the first screen must be small. */
const PACKS = ['first-texts', 'more-texts'] as const

type Pack = (typeof PACKS)[number]

const ON_FIRST_SCREEN = 'account app language problems refusals sharing terms ui unsent warnings'.split(' ')

const packOf = (feature: string): Pack => (ON_FIRST_SCREEN.includes(feature) ? 'first-texts' : 'more-texts')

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
    `import { catalogueIn } from '${APP_LOADER}'`,
    `import { texts } from './${packOf(feature)}.pack.js'`,
    `export const ${name} = /* @__PURE__ */ catalogueIn(texts, '${feature}')`,
  )
  return [
    [`types/${feature}.d.ts`, declared],
    [`bundled/${feature}.js`, bundled(inJson)],
    ...inJson.map((one): Module => [`only-${one.language}/${feature}.js`, bundled([one])]),
    [`fetched/${feature}.js`, fetched],
  ]
}

function modulesOfPack(pack: Pack, catalogues: readonly CompiledCatalogue[]): Module[] {
  const members = catalogues.filter(({ feature }) => packOf(feature) === pack)
  const languages = Object.keys(members[0]?.files ?? {})
  const json = (language: string): string =>
    JSON.stringify(Object.fromEntries(members.map(({ feature, files }) => [feature, files[language]])))
  const script = lines(
    `import { fetchedPack } from '${APP_LOADER}'`,
    ...languages.map((language, index) => `import url${index} from './${pack}.${language}.json?url&no-inline'`),
    'export const texts = /* @__PURE__ */ fetchedPack({',
    ...languages.map((language, index) => `  '${language}': url${index},`),
    '})',
  )
  return [
    [`fetched/${pack}.pack.js`, script],
    ...languages.map((language): Module => [`fetched/${pack}.${language}.json`, json(language)]),
  ]
}

/**
 * What `#locales/FEATURE` stands for, as `imports` in package.json picks it: `bundled` holds every language, and
 * `fetched`, which the organiser's app gets, holds only addresses. `only-LANGUAGE` is for the public pages' scripts.
 */
export function modulesOf({ catalogues, names }: Compilation): Map<string, string> {
  const namesModule = lines(`export const LANGUAGE_NAMES = ${JSON.stringify(names)}`)
  return new Map([
    ...catalogues.flatMap(modulesOfCatalogue),
    ...PACKS.flatMap((pack) => modulesOfPack(pack, catalogues)),
    ['types/names.d.ts', lines(CATALOGUE_TYPE, 'export const LANGUAGE_NAMES: Catalogue<string>')],
    ['bundled/names.js', namesModule],
    ['fetched/names.js', namesModule],
  ])
}
