import type { Catalogue, Language } from '../../../locales/languages'
import type { DroppedTieBreak } from '../tie-breaks/columns'

type Problems = Record<DroppedTieBreak['problem'], (code: string) => string>

const en: Problems = {
  unknown: (code) => `“${code}” is not one of FIDE’s tie-break codes, such as BH/C1, SB or DE.`,
  variant: (code) => `“${code}” has a modifier that this tie-break does not take.`,
  'teams-only': (code) => `${code} is only for team events.`,
  'players-only': (code) => `${code} is only for individual events.`,
  'swiss-only': (code) => `${code} rests on Buchholz, which a round robin may not use (C.07 Article 8).`,
  keizer: (code) => `A Keizer ladder has no tie-breaks, so ${code} does not apply.`,
  repeated: (code) => `${code} is in the list twice.`,
  unrated: (code) => `${code} does not apply while a player has no rating (C.07 Article 10).`,
}

const nl: Problems = {
  unknown: (code) => `“${code}” is geen tiebreakcode van de FIDE, zoals BH/C1, SB of DE.`,
  variant: (code) => `“${code}” heeft een toevoeging die niet bij deze tiebreak hoort.`,
  'teams-only': (code) => `${code} is alleen voor teamtoernooien.`,
  'players-only': (code) => `${code} is alleen voor individuele toernooien.`,
  'swiss-only': (code) => `${code} berust op Buchholz, en dat mag niet in een rondtoernooi (C.07 artikel 8).`,
  keizer: (code) => `Een Keizer-ranglijst kent geen tiebreaks, dus ${code} geldt niet.`,
  repeated: (code) => `${code} staat twee keer in de lijst.`,
  unrated: (code) => `${code} geldt niet zolang een speler geen rating heeft (C.07 artikel 10).`,
}

const az: Problems = {
  unknown: (code) => `“${code}” FIDE-nin BH/C1, SB və ya DE kimi əlavə göstərici kodlarından deyil.`,
  variant: (code) => `“${code}” kodunda bu göstəriciyə uyğun olmayan əlavə var.`,
  'teams-only': (code) => `${code} yalnız komanda yarışları üçündür.`,
  'players-only': (code) => `${code} yalnız fərdi yarışlar üçündür.`,
  'swiss-only': (code) => `${code} Buxholsa əsaslanır və dairəvi sistemdə işlədilmir (C.07, maddə 8).`,
  keizer: (code) => `Keizer sistemində əlavə göstərici yoxdur, ona görə ${code} tətbiq olunmur.`,
  repeated: (code) => `${code} siyahıda iki dəfə var.`,
  unrated: (code) => `Reytinqsiz oyunçu olduqca ${code} tətbiq olunmur (C.07, maddə 10).`,
}

const problemText: Catalogue<Problems> = { en, nl, az }

export const describeTieBreakProblem = ({ problem, tieBreak }: DroppedTieBreak, language: Language): string =>
  problemText[language][problem](tieBreak)
