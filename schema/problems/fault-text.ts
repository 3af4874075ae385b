import { playerText } from '../../core/text/players'
import { settingsText } from '../../core/text/settings'
import type { Language } from '../../locales/languages'
import type { Fault, FaultKind } from './faults'

interface FaultWords {
  /** The fields of forms, besides those of a player and the settings. Only programs send any other. */
  readonly fields: Record<
    | 'city'
    | 'chiefArbiter'
    | 'deputyArbiters'
    | 'timeControl'
    | 'shortName'
    | 'holder'
    | 'email'
    | 'reason'
    | 'date'
    | 'time'
    | 'win'
    | 'boards',
    string
  >
  readonly whole: string
  readonly place: (place: number) => string
  readonly kinds: Record<FaultKind, (allowed: string) => string>
}

const en: FaultWords = {
  fields: {
    city: 'place',
    chiefArbiter: 'chief arbiter',
    deputyArbiters: 'deputy arbiters',
    timeControl: 'time control',
    shortName: 'short name',
    holder: 'name',
    email: 'email address',
    reason: 'reason',
    date: 'date',
    time: 'time',
    win: 'the value of a win',
    boards: 'the number of boards',
  },
  whole: 'the request',
  place: (place) => `no. ${place} in the list`,
  kinds: {
    missing: () => 'is missing',
    empty: () => 'cannot be empty',
    invisible: () => 'needs at least one visible character',
    'too-long': (most) => `can have at most ${most} characters`,
    'too-few': (least) => `needs at least ${least} entries`,
    'too-many': (most) => `can have at most ${most} entries`,
    'too-low': (least) => `must be at least ${least}`,
    'too-high': (most) => `can be at most ${most}`,
    'not-whole': () => 'must be a whole number',
    'not-a-choice': (choices) => `must be one of ${choices}`,
    'not-a-date': () => 'must be a real date, such as 2026-04-27',
    'not-a-birth-date': () => 'must be a year or a real date, such as 2009 or 2009-04-27',
    'not-a-time': () => 'must be a time of day, such as 19:30',
    'not-an-email': () => 'must be an address such as name@example.org',
    'not-points': () => 'must be from 0 to 99.9 points, in whole tenths',
    'worth-nothing': () => 'must be more than 0',
    'not-a-time-zone': () => 'must be a name such as Europe/Brussels',
    'not-a-png': () => 'must be a PNG image, as a data: URL',
    'more-than-the-whole': () => 'cannot be more than the whole',
    'colour-per-board': () => 'must give one colour for each board',
    repeated: () => 'cannot name anyone twice',
    'ends-before-start': () => 'cannot end before it starts',
    'unknown-field': () => 'is not a known field',
    'wrong-form': () => 'does not have the right form',
  },
}

const nl: FaultWords = {
  fields: {
    city: 'plaats',
    chiefArbiter: 'hoofdarbiter',
    deputyArbiters: 'de lijst van arbiters',
    timeControl: 'speeltempo',
    shortName: 'korte naam',
    holder: 'naam',
    email: 'e-mailadres',
    reason: 'reden',
    date: 'datum',
    time: 'tijd',
    win: 'de waarde van winst',
    boards: 'het aantal borden',
  },
  whole: 'het verzoek',
  place: (place) => `nr. ${place} in de lijst`,
  kinds: {
    missing: () => 'ontbreekt',
    empty: () => 'mag niet leeg zijn',
    invisible: () => 'moet minstens één zichtbaar teken hebben',
    'too-long': (most) => `mag hoogstens ${most} tekens hebben`,
    'too-few': (least) => `moet er minstens ${least} bevatten`,
    'too-many': (most) => `mag er hoogstens ${most} bevatten`,
    'too-low': (least) => `moet minstens ${least} zijn`,
    'too-high': (most) => `mag hoogstens ${most} zijn`,
    'not-whole': () => 'moet een geheel getal zijn',
    'not-a-choice': (choices) => `moet een van deze zijn: ${choices}`,
    'not-a-date': () => 'moet een bestaande datum zijn, zoals 2026-04-27',
    'not-a-birth-date': () => 'moet een jaar of een bestaande datum zijn, zoals 2009 of 2009-04-27',
    'not-a-time': () => 'moet een tijdstip zijn, zoals 19:30',
    'not-an-email': () => 'moet een adres zijn zoals naam@example.org',
    'not-points': () => 'moet van 0 tot 99,9 punten zijn, in hele tienden',
    'worth-nothing': () => 'moet meer dan 0 zijn',
    'not-a-time-zone': () => 'moet een naam zijn zoals Europe/Brussels',
    'not-a-png': () => 'moet een PNG-afbeelding zijn, als data:-URL',
    'more-than-the-whole': () => 'mag niet meer zijn dan het geheel',
    'colour-per-board': () => 'moet voor elk bord één kleur geven',
    repeated: () => 'mag niemand twee keer noemen',
    'ends-before-start': () => 'mag niet eindigen vóór het begin',
    'unknown-field': () => 'is geen bekend veld',
    'wrong-form': () => 'heeft niet de juiste vorm',
  },
}

const az: FaultWords = {
  fields: {
    city: 'yer',
    chiefArbiter: 'baş hakim',
    deputyArbiters: 'hakim köməkçiləri',
    timeControl: 'vaxt nəzarəti',
    shortName: 'qısa ad',
    holder: 'ad',
    email: 'e-poçt ünvanı',
    reason: 'səbəb',
    date: 'tarix',
    time: 'vaxt',
    win: 'qələbənin dəyəri',
    boards: 'lövhələrin sayı',
  },
  whole: 'sorğu',
  place: (place) => `siyahıda № ${place}`,
  kinds: {
    missing: () => 'çatışmır',
    empty: () => 'boş ola bilməz',
    invisible: () => 'ən azı bir görünən simvoldan ibarət olmalıdır',
    'too-long': (most) => `ən çoxu ${most} simvol ola bilər`,
    'too-few': (least) => `ən azı ${least} elementdən ibarət olmalıdır`,
    'too-many': (most) => `ən çoxu ${most} elementdən ibarət ola bilər`,
    'too-low': (least) => `ən azı ${least} olmalıdır`,
    'too-high': (most) => `ən çoxu ${most} ola bilər`,
    'not-whole': () => 'tam ədəd olmalıdır',
    'not-a-choice': (choices) => `bunlardan biri olmalıdır: ${choices}`,
    'not-a-date': () => 'həqiqi tarix olmalıdır, məsələn 2026-04-27',
    'not-a-birth-date': () => 'il və ya həqiqi tarix olmalıdır, məsələn 2009 və ya 2009-04-27',
    'not-a-time': () => 'saat olmalıdır, məsələn 19:30',
    'not-an-email': () => 'ad@example.org kimi ünvan olmalıdır',
    'not-points': () => '0-dan 99,9-a qədər, onda bir dəqiqliklə olmalıdır',
    'worth-nothing': () => '0-dan çox olmalıdır',
    'not-a-time-zone': () => 'Asia/Baku kimi ad olmalıdır',
    'not-a-png': () => 'data: URL şəklində PNG şəkli olmalıdır',
    'more-than-the-whole': () => 'tamdan çox ola bilməz',
    'colour-per-board': () => 'hər lövhə üçün bir rəng verməlidir',
    repeated: () => 'heç kimi iki dəfə göstərə bilməz',
    'ends-before-start': () => 'başlamazdan əvvəl bitə bilməz',
    'unknown-field': () => 'tanınan sahə deyil',
    'wrong-form': () => 'düzgün formada deyil',
  },
}

const faultText = { en, nl, az }

function fieldOf({ path, kind }: Fault, language: Language): string {
  const key = path.findLast((step) => typeof step === 'string')
  if (key === undefined) return faultText[language].whole
  const labels = [faultText[language].fields, playerText[language].fields, settingsText[language].names]
  const label = new Map(labels.flatMap((some) => Object.entries(some)).toReversed()).get(key)
  return (kind !== 'unknown-field' && label) || key
}

/** "FIDE rating (Keller, Mia) can be at most 9999". */
function describeFault(fault: Fault, language: Language): string {
  const { place, kinds } = faultText[language]
  const item = typeof fault.item === 'number' ? place(fault.item) : fault.item
  return `${fieldOf(fault, language)}${item ? ` (${item})` : ''} ${kinds[fault.kind](fault.allowed ?? '')}`
}

export const describeFaults = (faults: readonly Fault[], language: Language): string =>
  `${faults.map((fault) => describeFault(fault, language)).join('; ')}.`
