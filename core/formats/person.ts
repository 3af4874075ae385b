import { type PlayerDetails, TITLES, type Title } from '../model'
import { foldName } from '../search'

/** The letters that FIDE's lists and TRF06 used before titles were written out, and France's for women. */
const OLD_TITLES = new Map<string, Title>([
  ['G', 'GM'],
  ['M', 'IM'],
  ['F', 'FM'],
  ['C', 'CM'],
  ['WG', 'WGM'],
  ['WM', 'WIM'],
  ['WF', 'WFM'],
  ['WC', 'WCM'],
  ['GF', 'WGM'],
  ['MF', 'WIM'],
  ['FF', 'WFM'],
])

export function readTitle(text: string): Title | null {
  const letters = text.trim().toUpperCase()
  return TITLES.find((title) => title === letters) ?? OLD_TITLES.get(letters) ?? null
}

const wordsIn = (words: string): Set<string> => new Set(words.split(/\s+/).map(foldName))

const MALE = wordsIn(`m male man boy jongen h heer mannelijk männlich junge herr homme garçon masculin masculino
  hombre varón maschio maschile homem mężczyzna chłopiec muž chlapec mand mann pojke gutt dreng mies poika férfi
  fiú bărbat muško muški erkek kişi oğlan м муж мужской мальчик чол чоловіча άνδρας άρρεν αγόρι`)
const FEMALE = wordsIn(`w f v female woman girl vrouw meisje d dame vrouwelijk weiblich mädchen frau femme fille
  féminin femenino feminino mujer femmina femminile mulher kobieta dziewczynka žena dívka kvinna kvinde kvinne
  flicka jente pige nainen tyttö lány femeie žensko ženski kadın kız q qadın qız ж жен женский девочка жін
  жіноча γυναίκα θήλυ κορίτσι`)

export function readSex(text: string): PlayerDetails['sex'] {
  const word = foldName(text)
  if (MALE.has(word)) return 'm'
  // Without its accent, the Hungarian for a woman is "no".
  return FEMALE.has(word) || text.toLowerCase() === 'nő' ? 'w' : null
}

/** Text for one line of a file or one field of the model: no line breaks or other control characters. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()

/** Spreadsheets and their users put quotes round a number to keep it as text. */
export const withoutQuotes = (text: string): string => text.replace(/^[\s="'`´‘’“”„]+|[\s"'`´‘’“”]+$/g, '')

/** The digits of a whole number: `1850`, `1.850`, `1,850`, `1 850` and `1850,0` are all the same. */
export function wholeNumberIn(text: string): string | undefined {
  const bare = withoutQuotes(text.slice(0, 40).normalize('NFKC'))
  // `1.85E+03` could be 1854 as well, but `1.850E+03` has all its digits.
  const [, first, rest, power] = /^(\d)[.,](\d+)e\+?(\d+)$/i.exec(bare) ?? []
  if (rest?.length === Number(power)) return `${first}${rest}`
  const grouped = /^(\d{1,3}([.,'’ ])\d{3}(?:\2\d{3})*)(?:[.,]0{1,2})?$/.exec(bare)?.[1]
  return grouped?.replace(/\D/g, '') ?? /^(\d+)(?:[.,]0+)?$/.exec(bare)?.[1]
}

/** Without quotes or leading zeros, so 0 gives the empty string. Undefined for anything that is no such number. */
export function readFideId(text: string): string | undefined {
  const id = wholeNumberIn(text)?.replace(/^0+/, '')
  return id !== undefined && id.length <= 11 ? id : undefined
}
