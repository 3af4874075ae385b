import { formatResult } from '../../model'
import { numberList } from '../facts'
import { type en, fromTo, type Game, names, shown } from './en'

const game = (f: Game): string => `Ronde ${f.round}, bord ${f.board} (${names(f)})`

export const nl: typeof en = {
  refusals: {
    'board-changed': (f) =>
      `Bord ${f.board} is intussen gewijzigd: ${names(f)}, ${shown(f.result, 'geen uitslag')}. Er is niets opgeslagen.`,
    'seat-is-empty': (f) => `Bord ${f.board} van ronde ${f.round} heeft een lege plaats.`,
    'match-is-decided': (f) => `De wedstrijd van bord ${f.board} is als geheel beslist. Maak dat eerst ongedaan.`,
    'round-is-closed': (f) =>
      `De FIDE-modus heeft ronde ${f.round} gesloten (C.04.2 4.3). Een correctie voor de rating kan nog wel.`,
    'round-is-still-open': (f) => `Deze partij uit ronde ${f.round} kun je nog gewoon verbeteren.`,
    'postponing-is-off': () => 'Dit toernooi kent geen uitgestelde partijen. Je kunt ze toestaan in de instellingen.',
    'game-has-result': (f) => `Bord ${f.board} van ronde ${f.round} heeft een uitslag. Wis die eerst.`,
    'game-is-not-postponed': (f) => `De partij op bord ${f.board} van ronde ${f.round} is niet uitgesteld.`,
  },
  warnings: {
    'round-was-sent': (f) => `Ronde ${f.round} is al ingestuurd voor de rating. Meld deze wijziging zelf aan de bond.`,
    'postponed-game-decided': (f) =>
      `${game(f)} eindigt in ${formatResult(f.result)}, anders dan voorlopig geteld. Latere rondes blijven staan.`,
    'blanks-become-postponed': (f) =>
      `Ronde ${f.round}: deze borden worden uitgesteld en tellen als remise: ${numberList('nl', f.boards)}.`,
  },
  log: {
    'result-set': (f) => `${game(f)}: ${fromTo(f, 'gewist')}.`,
    'corrected-for-rating': (f) => `${game(f)}, alleen voor de rating: ${fromTo(f, 'zoals gespeeld')}.`,
    'game-postponed': (f) => {
      const by = f.by ? ` door ${f[f.by]}` : ''
      const until = f.agreedDate ? ` naar ${f.agreedDate}` : ''
      return `${game(f)}: uitgesteld${by}${until}, telt als ${formatResult(f.countsAs)}.`
    },
    'postponement-cancelled': (f) => `${game(f)}: niet langer uitgesteld.`,
    'game-written-off': (f) => `${game(f)}: afgeboekt als niet gespeeld.`,
    'blanks-postponed': (f) => `Ronde ${f.round}: open borden als uitgesteld genoteerd: ${numberList('nl', f.boards)}.`,
  },
}
