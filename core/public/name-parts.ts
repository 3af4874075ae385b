import { foldName } from '../search'
import { FIRST_NAMES } from './first-names'

/** A typed name taken apart. When in doubt a word is left out of `given`, since that is the part that shows. */
export interface NameParts {
  readonly given: readonly string[]
  readonly surname: readonly string[]
  /** For a name without a comma or capitals: where its words put the surname, or `unknown` if they tell nothing. */
  readonly surnameAt?: 'start' | 'end' | 'unknown'
}

const COMMA = /[,;，、،]/u
const ASIDE = /[([（].*?(?:[)\]）]|$)|\s[-–—/|]\s.*/gu
const TITLE_OR_SUFFIX = /^(?:[WA]?[GIFC]M|(?:[JSD]r|[js]r|Prof|Mrs?|Ms)\.?|II|III)$/u
const PARTICLE =
  /^(?:van|von|vom|zu|der|den|de|del|della|di|da|das|dos|du|la|le|ten|ter|te|het|t|in|op|v|d|vd|v d|al|el|bin|binti)$/
/** "Elçin oğlu" names the father. */
const SON_OR_DAUGHTER = /^(?:oglu|ogly|oghlu|qizi|gizi|kizi|kyzy|оглы|кызы)$/u
const PATRONYMIC = /(?:ovich|evich|ovna|evna|ович|евич|овна|евна)$/u
/** From languages in which lists put the surname first, without a comma. */
const SURNAME_ENDING = /..(?:[oe]va?|zade|shvili|dze|enko|sk[iya]|skaya|[ое]ва?|енко|скии|ская)$/u
const EAST_ASIAN_SURNAME = /^(?:nguyen|tran|pham|hoang|wang|zhang|liu|chen|huang|zhao|zhou|li|wu|xu|park|choi)$/
const GIVEN_LIKE_A_SURNAME = /^(?:[yji]a[kc]ov|яков|genoveva|maeva|geneva)$|(?:eev|[ahu]dev)$/u
const IDEOGRAPHIC = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}ー\p{M}]+$/u

export const lettersOf = (word: string): string[] => word.match(/\p{L}\p{M}*/gu) ?? []

/** "M.Keller" is two words. A class, such as "5b" or "U12", is none. */
const wordsOf = (text: string): string[] =>
  text.split(/\s+|(?<=\p{L}\.)(?=\p{L}{2})/u).filter((word) => /\p{L}/u.test(word) && !/^\p{L}?\d/u.test(word))

const matches =
  (pattern: RegExp) =>
  (word = ''): boolean =>
    pattern.test(foldName(word))

/** A capital letter by itself is an initial. */
export const isParticle = (word: string): boolean => matches(PARTICLE)(word) && !/^\p{Lu}\.?$/u.test(word)

export const isIdeographic = (word: string): boolean => IDEOGRAPHIC.test(word)

/** "M.", "J.W." or "AJ", but not "LI". */
const isInitials = (word: string): boolean =>
  /^(?:\p{L}\p{M}*\.-?)*\p{L}\p{M}*\.?$/u.test(word) || /^(?!NG)[A-Z][^AEIOU\P{Lu}]$/u.test(word)

const isInCapitals = (word: string): boolean => /\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word) && !isInitials(word)

const looksLikeSurname = (word: string | undefined): boolean =>
  matches(EAST_ASIAN_SURNAME)(word) || (matches(SURNAME_ENDING)(word) && !matches(GIVEN_LIKE_A_SURNAME)(word))

const withoutTitles = (words: readonly string[]): string[] => words.filter((word) => !TITLE_OR_SUFFIX.test(word))

const withoutFather = (words: readonly string[]): string[] =>
  words.filter((word, at) => ![word, at > 0 ? words[at + 1] : ''].some(matches(SON_OR_DAUGHTER)))

/** Dutch lists write "Berg, Jan van der". */
function firstNamesIn(words: readonly string[]): readonly string[] {
  const end = words.findIndex((word, at) => at > 0 && (isParticle(word) || matches(PATRONYMIC)(word)))
  return end === -1 ? words : words.slice(0, end)
}

/** The surname comes first, and seldom has more than one sign in a name of three, or two in a longer one. */
function ofUnspacedName(name: string): NameParts {
  const signs = lettersOf(name)
  const from = Math.max(1, signs.length - 2)
  return { given: signs.length > 1 ? [signs.slice(from).join('')] : [], surname: [signs.slice(0, from).join('')] }
}

/** "Jan-Willem" goes by "Jan". */
const isFirstName = (word: string): boolean => FIRST_NAMES.has(foldName(word).split(' ')[0] ?? '')

function surnameAmong(first: string, last: string): NonNullable<NameParts['surnameAt']> {
  if (looksLikeSurname(first)) return 'start'
  if (looksLikeSurname(last)) return 'end'
  if (isFirstName(first) === isFirstName(last)) return 'unknown'
  return isFirstName(first) ? 'end' : 'start'
}

/** A second surname may stand anywhere between the first word and the last, so only one word counts as given. */
function ofWords(words: readonly string[], surnameFirst: boolean): NameParts {
  const [first = '', last = ''] = [words[0], words.at(-1)]
  if (words.length < 2) return isIdeographic(first) ? ofUnspacedName(first) : { given: [], surname: words }
  const surnameLeads = { given: [last], surname: [first] }
  const surnameFollows = { given: [first], surname: [last] }
  if (words.every(isIdeographic)) return surnameLeads
  const named = words.filter((word) => !isParticle(word))
  const [capitals, others] = [named.filter(isInCapitals), named.filter((word) => !isInCapitals(word))]
  if (capitals.length > 0 && others.length > 0) return { given: others.slice(0, 1), surname: capitals }
  // Whether "Keller M." or "Mia K.", the word that is written out may be the surname.
  if (isInitials(last) && !isParticle(last)) return { given: [last], surname: [first] }
  if (isInitials(first) && !isParticle(first)) return surnameFollows
  if (named.length < 2) return { given: [], surname: words }
  if (isParticle(first) || isParticle(last)) return { given: named.slice(-1), surname: named.slice(0, 1) }
  if (words.length === 3 && matches(PATRONYMIC)(last)) {
    const parts = { given: words.slice(1, 2), surname: [first] }
    if (looksLikeSurname(first) || /\p{sc=Cyrillic}/u.test(first)) return parts
  }
  if (looksLikeSurname(first) && looksLikeSurname(last)) return { given: [], surname: words }
  const surnameAt = named.length < words.length && !looksLikeSurname(first) ? 'end' : surnameAmong(first, last)
  const leads = surnameAt === 'unknown' ? surnameFirst : surnameAt === 'start'
  return { ...(leads ? surnameLeads : surnameFollows), surnameAt }
}

/** `surnameFirst` says how to read a name that has no comma and gives no other sign. */
export function nameParts(name: string, surnameFirst: boolean): NameParts {
  const [surname = [], ...rest] = name
    .replace(ASIDE, ' ')
    .split(COMMA)
    .map((part) => withoutFather(withoutTitles(wordsOf(part))))
    .filter((words) => words.length > 0)
  // "Berg, van der, Jan" has the first name in third place.
  const given = rest.find((words) => !words.every(isParticle))
  if (given) return { given: firstNamesIn(given), surname }
  const isSurnameAlone = rest.length > 0 || /[,，،]\s*$/u.test(name)
  return isSurnameAlone ? { given: [], surname } : ofWords(surname, surnameFirst)
}
