import type { PairingSystemName } from '../../model'
import { hasFixedSchedule } from '../../systems/traits'
import type { Warn } from '../findings'
import { type Refuse, refusing, type SavedEvent, type SavedRound } from '../saved/event'
import { readDetails } from './details'
import { type Item, SectionReader } from './layout'
import { seatingIn, withoutLatecomers } from './pairings'
import { readPlayers, roundsMissedBy } from './players'
import { readSchedule } from './schedule'

export { isSwissManager } from './layout'

const PROGRAM = 'Swiss-Manager'

const NAME_TEXT = 0
const AGE_GROUPS_TEXT = 13

const SYSTEM_AT = 0x0b
const SYSTEMS: readonly PairingSystemName[] = ['swiss', 'round-robin']
const TEAM_SYSTEMS = [2, 3]

/** This is 0 in every round robin that was seen and 2 in nearly every Swiss, so it may be the bye's value in halves. */
const BYE_VALUE_AT = 0x58
const USUAL_BYE_VALUE = 2

function systemIn({ numbers }: Item, refuse: Refuse): PairingSystemName {
  const code = numbers.getUint8(SYSTEM_AT)
  if (TEAM_SYSTEMS.includes(code)) refuse({ code: 'saved-team-event' })
  return SYSTEMS[code] ?? refuse({ code: 'saved-system-unknown', found: String(code) })
}

function tellAssumptions(event: Item, system: PairingSystemName, rounds: readonly SavedRound[], warn: Warn): void {
  warn({ code: 'scoring-not-read' })
  const hasOtherBye = !hasFixedSchedule({ system }) && event.numbers.getUint8(BYE_VALUE_AT) !== USUAL_BYE_VALUE
  if (hasOtherBye) warn({ code: 'bye-value-doubtful' })
  const unrated = rounds.flatMap(({ games }) => games).filter(({ result }) => result?.endsWith('U'))
  if (unrated.length > 0) warn({ code: 'unrated-assumed', count: unrated.length })
}

/** Reads a `.TUNX` or `.TURX` file. Only for use inside `reading`. */
export function readSwissManager(bytes: Uint8Array, warn: Warn): SavedEvent {
  const refuse = refusing(PROGRAM)
  const file = new SectionReader(bytes, refuse)
  const event = file.event()
  // A team event lays out its other sections in a way of its own, so it is refused before they are read.
  const system = systemIn(event, refuse)
  const sections = file.rest(event)
  const schedule = readSchedule(event, sections.rounds, warn)
  const roundsMissed = sections.players.map(roundsMissedBy)
  const rounds = sections.rounds.map(({ pairings }, index): SavedRound => {
    const seating = withoutLatecomers(seatingIn(pairings, index + 1, refuse), index + 1, roundsMissed)
    return { date: null, time: null, ...schedule[index], ...seating }
  })
  tellAssumptions(event, system, rounds, warn)
  return {
    program: PROGRAM,
    settings: { name: event.texts[NAME_TEXT] ?? '', system },
    details: readDetails(event.texts),
    categories: event.texts[AGE_GROUPS_TEXT]?.split(',') ?? [],
    players: readPlayers(sections.players, warn),
    rounds,
    lacksPairingOptions: true,
  }
}
