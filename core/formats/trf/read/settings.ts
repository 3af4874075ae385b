import { type Colour, type EventDetails, type PairingSystemName, RATING_CHOICES, type Settings } from '../../../model'
import { MAX_ROUNDS } from '../../../model/limits'
import { isScoreCode, SCORE_CODE, withScoreInPlace } from '../../../standings/tie-breaks/codes'
import { roundsPerCycle } from '../../../systems/berger/table'
import { defaultSettings } from '../../../systems/defaults'
import { hasFixedSchedule, isTeamEvent } from '../../../systems/traits'
import type { Warn } from '../../findings'
import { oneLine } from '../../person'
import { RANKING_METHODS, TEAM_SCORE_CODES } from '../codes'
import { cyclesIn, typeCodeOf, withTypeCode } from './event-type'
import { columns, type Records, roundNumber, unreadable, valueOf, wordsOf } from './records'
import { readSchedule, roundDateTexts } from './schedule'
import { readScoring } from './scoring'

export interface Extent {
  readonly system: PairingSystemName
  readonly participants: number
  readonly pairedRounds: number
  /** The last round for which a bye is announced. */
  readonly lastAnnounced: number
}

const USUAL_ROUND_COUNT = 5

const cycleLengthOf = ({ participants }: Extent): number => Math.max(1, roundsPerCycle(participants))

function readRoundCount(records: Records, extent: Extent, warn: Warn): number {
  const record = records('142', 'XXR').findLast((candidate) => columns(candidate, 5) !== '')
  const stated = record ? roundNumber(record, wordsOf(record)[0] ?? '') : 0
  if (stated > 0 && stated >= extent.pairedRounds) return stated
  const cycles = hasFixedSchedule(extent) ? (cyclesIn(typeCodeOf(records)) ?? 1) : 0
  const present = [extent.pairedRounds, extent.lastAnnounced, roundDateTexts(records).length]
  const rounds = Math.min(MAX_ROUNDS, Math.max(...present, cycles * cycleLengthOf(extent))) || USUAL_ROUND_COUNT
  warn(stated > 0 ? { code: 'round-count-raised', stated, rounds } : { code: 'round-count-assumed', rounds })
  return rounds
}

function readInitialColour(records: Records): Colour | null {
  let colour: Colour | null = null
  for (const record of records('152', 'XXC')) {
    for (const word of wordsOf(record).map((text) => text.toLowerCase())) {
      if (/^w(hite1?)?$/.test(word)) colour = 'white'
      else if (/^b(lack1?)?$/.test(word)) colour = 'black'
      else if (word !== 'rank') unreadable(record, word)
    }
  }
  return colour
}

/** Record 212 has the whole order, in which a team's score may go by its own name. Record 202 has what follows the score. */
function readTieBreaks(records: Records, settings: Settings): string[] | undefined {
  const whole = valueOf(records, '212')
  const codes = (whole || valueOf(records, '202')).split(/[,;\s]+/).filter((code) => code !== '')
  if (codes.length === 0) return undefined
  if (whole === '' || !isTeamEvent(settings) || codes.some(isScoreCode)) return withScoreInPlace(codes)
  const named = codes.map((code) => code.toUpperCase())
  const at = named.indexOf(TEAM_SCORE_CODES[settings.team.primaryScore])
  if (at > 0) return codes.with(at, SCORE_CODE)
  const hasOnlyOtherScore = at === -1 && Object.values(TEAM_SCORE_CODES).some((code) => named.includes(code))
  return hasOnlyOtherScore ? [...codes, SCORE_CODE] : codes
}

const readDetails = (records: Records): EventDetails => ({
  city: valueOf(records, '022'),
  federation: valueOf(records, '032'),
  chiefArbiter: valueOf(records, '102'),
  deputyArbiters: records('112')
    .map((record) => oneLine(columns(record, 5)))
    .filter((name) => name !== ''),
  timeControl: valueOf(records, '122'),
  timeControlCode: valueOf(records, '222'),
  fideRated: false,
})

export function readSettings(records: Records, extent: Extent, warn: Warn): Settings {
  const roundCount = readRoundCount(records, extent, warn)
  const blank = defaultSettings(valueOf(records, '012'), extent.system, roundCount)
  const standard = withTypeCode(blank, typeCodeOf(records), cycleLengthOf(extent))
  const tieBreaks = readTieBreaks(records, standard)
  if (!tieBreaks && standard.tieBreaks.length > 0) warn({ code: 'tie-breaks-assumed', tieBreaks: standard.tieBreaks })
  const method = valueOf(records, '172').toUpperCase().split(' ').at(-1)
  return {
    ...standard,
    schedule: readSchedule(records, roundCount, warn),
    details: readDetails(records),
    scoring: readScoring(records, warn),
    tieBreaks: tieBreaks ?? standard.tieBreaks,
    rating: RATING_CHOICES.find((choice) => RANKING_METHODS[choice] === method) ?? standard.rating,
    initialColour: readInitialColour(records),
  }
}
