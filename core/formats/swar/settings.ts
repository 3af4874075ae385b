import type { EventDetails, PairingSystemName } from '../../model'
import { defaultTieBreaks } from '../../systems/defaults'
import type { Warn } from '../findings'
import type { SavedEvent } from '../saved/event'
import { pairedRoundCount } from './cards'
import { isPlainSwiss, isRoundRobin, type SwarFile } from './file'
import type { Checked } from './rounds'
import { timeControlOf } from './time-control'

/** In the order of their codes, from 1. */
const TIE_BREAKS = 'BH BH/M1 BH/M2 BH/C1 BH/C2 SB PS DE KS WIN TPR ARO ARO/C1 BPG BWG'.split(' ')

/** The codes up to this one are the Belgian federation and its leagues. */
const LAST_BELGIAN_FEDERATION = 5

export function playsMatches({ options: { kind }, event }: SwarFile, warn: Warn): boolean {
  const isOdd = kind === 'double-swiss' && event.roundCount % 2 === 1
  if (isOdd) warn({ code: 'swar-double-rounds' })
  return !isOdd && (kind === 'double-swiss' || kind === 'double-round-robin')
}

/** No round can be paired without a tie-break. */
function tieBreaksOf({ tieBreaks: codes }: SwarFile, system: PairingSystemName, warn: Warn): readonly string[] {
  const listed = codes.filter((code) => code !== 0).map((code) => TIE_BREAKS[code - 1] ?? `#${code}`)
  const tieBreaks = listed.length > 0 ? listed : defaultTieBreaks(system)
  warn(listed.length > 0 ? { code: 'swar-tie-breaks' } : { code: 'tie-breaks-assumed', tieBreaks })
  return tieBreaks
}

export function settingsOf({ file, cards, scoring, matchFormat }: Checked, warn: Warn): SavedEvent['settings'] {
  const { event, options } = file
  const system = isRoundRobin(options) ? 'round-robin' : 'swiss'
  const common = {
    name: event.name,
    system,
    scoring,
    matchFormat,
    pairByCategory: cards.some(({ section }) => section !== 0),
    tieBreaks: tieBreaksOf(file, system, warn),
    rating: (['national-else-fide', 'fide-else-national'] as const)[options.ratingUsed] ?? 'highest',
  } as const
  if (isRoundRobin(options)) {
    // SWAR plays the second cycle in the order of the first.
    const cycles = options.kind === 'two-cycles' ? 2 : 1
    return { ...common, roundRobin: { cycles, swapLastTwoRounds: cycles === 1 } }
  }
  const paired = pairedRoundCount(cards)
  if (options.kind === 'accelerated-swiss' && paired < event.roundCount) warn({ code: 'swar-acceleration' })
  const { perPlayer, lastRound } = options.paidAbsences
  const paysAbsences = isPlainSwiss(options) && perPlayer > 0 && lastRound > 0
  const hasExtraPoints = isPlainSwiss(options) && cards.some(({ extraPoints }) => extraPoints !== 0)
  return {
    ...common,
    // Once round 1 is paired, its boards are the better witness.
    initialColour: paired > 0 ? null : ((['white', 'black'] as const)[options.initialColour] ?? null),
    paidAbsences: paysAbsences
      ? { perPlayer: Math.min(perPlayer, event.roundCount), lastRound: Math.min(lastRound, event.roundCount) }
      : null,
    extraPoints: hasExtraPoints ? { kind: 'acceleration', bands: [], counted: true } : null,
  }
}

export function detailsOf(file: SwarFile, warn: Warn): EventDetails {
  const { city, chiefArbiter, otherArbiters, fideRated } = file.event
  const { federation } = file.options
  return {
    city,
    federation: federation >= 1 && federation <= LAST_BELGIAN_FEDERATION ? 'BEL' : '',
    chiefArbiter,
    deputyArbiters: otherArbiters.split(','),
    fideRated,
    ...timeControlOf(file, warn),
  }
}
