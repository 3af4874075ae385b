import { type Colour, type EventDetails, type PairingSystemName, RATING_CHOICES, type Settings } from '../../../model'
import { MAX_ROUNDS } from '../../../model/limits'
import { defaultSettings } from '../../../systems/defaults'
import { hasFixedSchedule } from '../../../systems/traits'
import type { Warn } from '../../findings'
import { oneLine } from '../../person'
import { RANKING_METHODS } from '../codes'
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

const cycleLengthOf = ({ participants }: Extent): number => Math.max(1, participants - 1 + (participants % 2))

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

/** The score always comes first here, so it is not among the tie-breaks. */
function readTieBreaks(records: Records, warn: Warn): string[] | undefined {
  const order = valueOf(records, '212') || valueOf(records, '202')
  if (order === '') return undefined
  const codes = order.split(/[,;\s]+/).filter((code) => code !== '')
  if (codes.findIndex((code) => code.toUpperCase() === 'PTS') > 0) warn({ code: 'score-put-first' })
  return codes.filter((code) => code.toUpperCase() !== 'PTS')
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
  const standard = defaultSettings(valueOf(records, '012'), extent.system, roundCount)
  const tieBreaks = readTieBreaks(records, warn)
  if (!tieBreaks && standard.tieBreaks.length > 0) warn({ code: 'tie-breaks-assumed', tieBreaks: standard.tieBreaks })
  const method = valueOf(records, '172').toUpperCase().split(' ').at(-1)
  const settings: Settings = {
    ...standard,
    schedule: readSchedule(records, roundCount, warn),
    details: readDetails(records),
    scoring: readScoring(records, warn),
    tieBreaks: tieBreaks ?? standard.tieBreaks,
    rating: RATING_CHOICES.find((choice) => RANKING_METHODS[choice] === method) ?? standard.rating,
    initialColour: readInitialColour(records),
  }
  return withTypeCode(settings, typeCodeOf(records), cycleLengthOf(extent))
}
