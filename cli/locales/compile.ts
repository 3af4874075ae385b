import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CompiledFile } from '../../locales/messages.ts'
import { compileCatalogue, isGroup, originalOf, type Source, typeOfCatalogue } from './catalogue.ts'

export interface CompiledCatalogue {
  /** Its file's name, without `.json`. */
  readonly feature: string
  readonly type: string
  readonly files: Readonly<Record<string, CompiledFile>>
}

export interface Compilation {
  readonly catalogues: readonly CompiledCatalogue[]
  /** What each language calls itself. */
  readonly names: Readonly<Record<string, string>>
  readonly faults: readonly string[]
}

/** The file that describes the language itself. */
const ABOUT = 'language'

/**
 * The decimal sign, and what stands between the items of a list. Chromium and workerd answer in English for Azerbaijani
 * and many others, so `Intl` is asked here, in a Node that knows every language.
 */
function fromIntl(tag: string): Source {
  const joints = (...items: string[]): string[] =>
    new Intl.ListFormat(tag).formatToParts(items).flatMap((part) => (part.type === 'literal' ? part.value : []))
  const [middle, last] = joints('a', 'b', 'c')
  const decimalSign = new Intl.NumberFormat(tag).formatToParts(0.5).find((part) => part.type === 'decimal')?.value
  return { decimalSign, list: { pair: joints('a', 'b')[0], middle, last } }
}

/** Reads and checks `folder/LANGUAGE/FEATURE.json`. The first language is the original. */
export function compileLocales(folder: string, languages: readonly [string, ...string[]]): Compilation {
  const faults: string[] = []
  const featuresOf = (language: string): string[] =>
    (existsSync(join(folder, language)) ? readdirSync(join(folder, language)) : [])
      .filter((file) => file.endsWith('.json'))
      .map((file) => file.slice(0, -'.json'.length))

  function read(language: string, feature: string): Source | undefined {
    try {
      const source: unknown = JSON.parse(readFileSync(join(folder, language, `${feature}.json`), 'utf8'))
      if (isGroup(source)) return source
      throw new Error('must be a group of messages')
    } catch (error) {
      faults.push(`${language}/${feature}.json: ${error instanceof Error ? error.message : error}`)
      return undefined
    }
  }

  const locales = languages.map((language) => {
    const about = read(language, ABOUT)
    const tag = String(about?.tag ?? language)
    const source = (feature: string): Source | undefined =>
      feature === ABOUT ? about && { ...about, ...fromIntl(tag) } : read(language, feature)
    return { language, tag, name: String(about?.name), source }
  })

  const features = featuresOf(languages[0])
  for (const language of languages) {
    const surplus = featuresOf(language).filter((feature) => !features.includes(feature))
    faults.push(...surplus.map((feature) => `${language}/${feature}.json: English has no such file`))
  }

  const catalogues = features.flatMap((feature) => {
    const sources = locales.map(({ language, tag, source }) => ({ language, tag, source: source(feature) }))
    if (!sources[0]?.source) return []
    const original = originalOf(sources[0].source, sources[0].tag)
    const files: Record<string, CompiledFile> = {}
    for (const { language, tag, source } of sources) {
      const report = (path: string, fault: string): number =>
        faults.push(`${language}/${feature}.json: ${path}: ${fault}`)
      if (source) files[language] = { tag, messages: compileCatalogue(source, original, tag, report) }
    }
    return { feature, type: typeOfCatalogue(original), files }
  })
  return { catalogues, names: Object.fromEntries(locales.map(({ language, name }) => [language, name])), faults }
}
