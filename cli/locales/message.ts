import {
  type MessageFormatElement,
  type PluralElement,
  parse,
  type SelectElement,
  TYPE,
} from '@formatjs/icu-messageformat-parser'

/** How a message uses an argument. A select is `closed` if its `other` is empty, so that only its cases make sense. */
type Use = { kind: 'text' } | { kind: 'number' } | { kind: 'select'; cases: string[]; closed: boolean }

export interface Message {
  readonly elements: MessageFormatElement[]
  readonly uses: ReadonlyMap<string, Use>
  readonly faults: readonly string[]
}

/** Enough to meet every plural form that whole numbers of a tournament's size can have. */
const HIGHEST_COUNT = 1000

const formsByRules = new Map<string, string[]>()

/** The plural form of each count from 0 up. Asking `Intl` for every message would be slow. */
function formsOf(rules: Intl.PluralRules): string[] {
  const { locale, type } = rules.resolvedOptions()
  const key = `${locale} ${type}`
  const forms = formsByRules.get(key) ?? Array.from({ length: HIGHEST_COUNT + 1 }, (_, count) => rules.select(count))
  formsByRules.set(key, forms)
  return forms
}

function pluralFaults({ value, options, offset, pluralType }: PluralElement, tag: string): string[] {
  const rules = new Intl.PluralRules(tag, { type: pluralType })
  const exact = Object.keys(options).flatMap((form) => (form.startsWith('=') ? Number(form.slice(1)) - offset : []))
  const needed = new Set(formsOf(rules).filter((_, count) => !exact.includes(count)))
  const known: string[] = rules.resolvedOptions().pluralCategories
  return [
    ...[...needed].filter((form) => !options[form]).map((form) => `{${value}} lacks the plural form "${form}"`),
    ...Object.keys(options)
      .filter((form) => !form.startsWith('=') && !known.includes(form))
      .map((form) => `{${value}} has the plural form "${form}", which this language lacks`),
  ]
}

/** A number may also be printed plainly, but a select's cases are codes that no reader should see. */
function combined(one: Use, other: Use): Use | undefined {
  if (one.kind === 'select' && other.kind === 'select') {
    return { kind: 'select', cases: [...new Set([...one.cases, ...other.cases])], closed: one.closed && other.closed }
  }
  if (one.kind === 'select' || other.kind === 'select') return undefined
  return one.kind === 'number' ? one : other
}

/** ICU allows no hyphen in a select's case, so a message writes `club_duty` for the code `club-duty`. */
const withHyphens = (options: SelectElement['options']): SelectElement['options'] =>
  Object.fromEntries(Object.entries(options).map(([name, option]) => [name.replaceAll('_', '-'), option]))

/** Parses an ICU message in the language with this `Intl` tag, and finds the faults that show without its original. */
export function readMessage(source: string, tag: string): Message {
  const uses = new Map<string, Use>()
  const faults: string[] = []

  function note(name: string, use: Use): void {
    const both = combined(uses.get(name) ?? use, use)
    if (both) uses.set(name, both)
    else faults.push(`{${name}} is both printed and selected on`)
  }

  function visit(element: MessageFormatElement, inPlural: boolean): void {
    if (element.type === TYPE.pound) return
    if (element.type === TYPE.literal) {
      if (/[{}]/.test(element.value)) faults.push("a brace is printed: before a brace, write an apostrophe as ''")
      if (inPlural && element.value.includes('#')) faults.push('# is printed: inside a select, name the number')
    } else if (element.type === TYPE.argument) note(element.value, { kind: 'text' })
    else if (element.type === TYPE.number && !element.style) note(element.value, { kind: 'number' })
    else if (element.type === TYPE.plural) {
      note(element.value, { kind: 'number' })
      faults.push(...pluralFaults(element, tag))
    } else if (element.type === TYPE.select) {
      element.options = withHyphens(element.options)
      const { other, ...cases } = element.options
      note(element.value, { kind: 'select', cases: Object.keys(cases), closed: other?.value.length === 0 })
    } else faults.push(`{${element.value}} has a format that not every browser knows in every language`)
    const inner = 'options' in element ? Object.values(element.options).flatMap((option) => option.value) : []
    for (const each of inner) visit(each, inPlural || element.type === TYPE.plural)
  }

  let elements: MessageFormatElement[]
  try {
    elements = parse(source, { ignoreTag: true })
  } catch (error) {
    return { elements: [], uses, faults: [`bad ICU syntax (${error instanceof Error ? error.message : error})`] }
  }
  for (const element of elements) visit(element, false)
  return { elements, uses, faults }
}

const casesOf = (use: Use): string => (use.kind === 'select' ? use.cases.toSorted().join(', ') : '')

/** Callers pass what the original asks for, so a translation has to make do with that. */
function misuses(translation: Message, original: Message): string[] {
  return [...translation.uses].flatMap(([name, use]) => {
    const given = original.uses.get(name)
    if (!given) return `English has no {${name}}`
    if (use.kind !== given.kind && !(use.kind === 'text' && given.kind === 'number')) {
      return `{${name}} is used as a ${use.kind}, but in English it is a ${given.kind}`
    }
    return casesOf(use) === casesOf(given) ? [] : `{${name}} must have the cases ${casesOf(given)}`
  })
}

/** A number or a select may be left out, since a language may say "a game" or need no choice of words. */
function omissions(translation: Message, original: Message): string[] {
  if (translation.elements.length === 0 && original.elements.length > 0) return ['is empty, but the English is not']
  return [...original.uses]
    .filter(([name, { kind }]) => kind === 'text' && !translation.uses.has(name))
    .map(([name]) => `{${name}} is left out`)
}

/** What is left out is told only of a message that is otherwise sound, since a slip in it also hides an argument. */
export function faultsOfTranslation(translation: Message, original: Message): string[] {
  const faults = [...translation.faults, ...misuses(translation, original)]
  return faults.length > 0 ? faults : omissions(translation, original)
}

function typeOfUse(use: Use): string {
  if (use.kind !== 'select') return use.kind === 'number' ? 'number' : 'string'
  if (use.cases.every((name) => name === 'true' || name === 'false')) return 'boolean'
  return use.closed ? use.cases.map((name) => JSON.stringify(name)).join(' | ') : 'string'
}

/** The message's type in TypeScript. */
export function typeOfMessage({ uses }: Message): string {
  const values = [...uses].map(([name, use]) => `${name}: ${typeOfUse(use)}`)
  return values.length > 0 ? `(values: { ${values.join('; ')} }) => string` : 'string'
}
