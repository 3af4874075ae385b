import { PAIRING_SYSTEMS, type PairingSystemName, type Settings } from '../../../model'
import { MAX_ROUNDS } from '../../../model/limits'
import { hasFixedSchedule, isTeamEvent, traitsOf } from '../../../systems/traits'
import type { Imported, Warn } from '../../findings'
import { type Records, valueOf } from './records'

export const typeCodeOf = (records: Records): string => valueOf(records, '192').toUpperCase()

const ROUND_ROBIN = /robin|berger|all.play|rundenturnier|rondtoernooi|vollrund|toutes rondes|todos contra todos/i
const SWISS = /swiss|schweiz|zwitser|suisse|suizo|svizzero/i
const OWN_SYSTEMS = /^(FIDE_DUTCH(_202[56])?(_BAKU)?$|FIDE_TEAM|BERGER_|(FIDE|CUSTOM)_(TEAM_)?(DOUBLE)?ROUNDROBIN)/

export const namesRoundRobin = (records: Records): boolean =>
  ROUND_ROBIN.test(typeCodeOf(records) || valueOf(records, '092'))

export const isOwnFile = (records: Records): boolean => valueOf(records, '182') === 'Roundcall'

/** Some programs write the same words in record 092 for every event. */
export function systemDoubtIn(records: Records): Pick<Imported, 'systemDoubt'> {
  if (typeCodeOf(records) !== '' || namesRoundRobin(records)) return {}
  return { systemDoubt: SWISS.test(valueOf(records, '092')) ? 'free-text' : 'unnamed' }
}

export interface Shape {
  /** Whether the games form matches between the file's teams. */
  readonly teams: boolean
  /** Whether every team met every other. */
  readonly allMet: boolean
}

/** Record 192 decides; without it, the free text of 092 and the games themselves. */
export function readSystem(records: Records, shape: Shape, warn: Warn): PairingSystemName {
  const code = typeCodeOf(records)
  const words = valueOf(records, '092')
  for (const system of PAIRING_SYSTEMS.filter((system) => isTeamEvent({ system }) === shape.teams)) {
    const { keyword } = traitsOf({ system }).trf
    if (!keyword || !words.toLowerCase().includes(keyword.word)) continue
    if (keyword.warning) warn({ code: keyword.warning })
    return system
  }
  const allPlayAll = namesRoundRobin(records) || (!code && shape.allMet && !SWISS.test(words))
  if (code && !OWN_SYSTEMS.test(code)) warn({ code: 'system-replaced', found: code.slice(0, 40) })
  if (shape.teams) return allPlayAll ? 'team-round-robin' : 'team-swiss'
  return allPlayAll ? 'round-robin' : 'swiss'
}

/** What the type code says besides the system. `cycleLength` is the number of rounds in one cycle of a round robin. */
export function withTypeCode(settings: Settings, code: string, cycleLength: number): Settings {
  const { roundCount } = settings
  if (hasFixedSchedule(settings)) {
    const cycles = cyclesIn(code) ?? Math.max(1, Math.ceil(roundCount / cycleLength))
    const swapLastTwoRounds = cycles !== 2 ? settings.roundRobin.swapLastTwoRounds : !code.startsWith('BERGER')
    return { ...settings, roundRobin: { cycles, swapLastTwoRounds } }
  }
  const baku = code.endsWith('_BAKU')
  const scores = /_(MP|GP)(_MP|_GP)?(_BAKU)?$/.exec(code)
  if (!isTeamEvent(settings) || !scores) return { ...settings, baku }
  const preferences = /_TYPE([AB])/.exec(code)?.[1]
  const team: Settings['team'] = {
    ...settings.team,
    primaryScore: scores[1] === 'GP' ? 'game-points' : 'match-points',
    secondaryScoreForColours: scores[2] !== undefined,
    colourPreferences: ({ A: 'type-a', B: 'type-b' } as const)[preferences as 'A' | 'B'] ?? 'none',
  }
  return { ...settings, baku, team }
}

export function cyclesIn(code: string): number | undefined {
  const count = Number(/_G(\d+)$/.exec(code)?.[1])
  if (count >= 1 && count <= MAX_ROUNDS) return count
  return code.includes('DOUBLEROUNDROBIN') ? 2 : undefined
}
