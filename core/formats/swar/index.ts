import type { Warn } from '../findings'
import { refusing, type SavedEvent } from '../saved/event'
import { cardsOf } from './cards'
import { keptApartIn } from './exclusions'
import { Fields } from './fields'
import { isRoundRobin, STATUS } from './file'
import { gamesIn } from './games'
import { readSections } from './layout'
import { categoryLists, playerOf } from './players'
import { type Checked, roundsOf } from './rounds'
import { checkScores, scoringOf } from './scores'
import { detailsOf, playsMatches, settingsOf } from './settings'

/** A file starts with the length of its version, in four bytes, and then that version: `v6.78`. */
const versionIn = (bytes: Uint8Array): RegExpExecArray | null =>
  /^[^\0]\0\0\0(v(\d+)\.?(\d{0,2}))/i.exec(String.fromCharCode(...bytes.subarray(0, 4 + Math.min(bytes[0] ?? 0, 8))))

export const isSwar = (bytes: Uint8Array): boolean => versionIn(bytes) !== null

/** Reads SWAR's own file, or gives up. `text` is the same bytes as Windows-1252. Only for use inside `reading`. */
export function readSwar(bytes: Uint8Array, text: string, warn: Warn): SavedEvent {
  const [, version = '', major = '', minor = ''] = versionIn(bytes) ?? []
  const program = `SWAR ${version}`
  const refuse = refusing(program)
  const file = readSections(new Fields(bytes, text, refuse), Number(major + minor.padEnd(2, '0')))
  const { options } = file
  const cards = cardsOf(file, refuse)
  // A result that only one side has would spoil a score too, but the game says better what is wrong.
  for (let round = 1; round <= file.event.roundCount; round++) gamesIn(cards, round, refuse)
  const arithmetic = checkScores(cards, options, refuse)
  const scoring = scoringOf(cards, options, arithmetic)
  const checked: Checked = { file, cards, arithmetic, scoring, matchFormat: playsMatches(file, warn) }
  for (const { name, status } of isRoundRobin(options) ? cards : []) {
    if (status === STATUS.withdrawn) warn({ code: 'swar-withdrawn', name })
  }
  return {
    program,
    settings: settingsOf(checked, warn),
    details: detailsOf(file, warn),
    categories: categoryLists(file).flat(),
    players: cards.map((card) => playerOf(card, file)),
    entryOrder: cards.toSorted((one, other) => one.entryNumber - other.entryNumber).map(({ number }) => number),
    rounds: roundsOf(checked, refuse, warn),
    keptApart: isRoundRobin(options) ? [] : keptApartIn(file, cards, refuse),
  }
}
