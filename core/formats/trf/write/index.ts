import type { ParticipantId, Tournament } from '../../../model'
import { readyToPair, teamsReadyToPair } from '../../../systems/swiss/first-round'
import { isTeamEvent } from '../../../systems/traits'
import { eventRecords, ruleRecords } from './header'
import type { Source, TrfVariant } from './layout'
import { noteRecords } from './notes'
import { accelerationRecords, bonusRecords, byeRecords, prohibitionRecords } from './pairing-records'
import { nationalRecords, playerRecords } from './players'
import { asWritten } from './reported'
import { teamEventRecords } from './teams'

export { TRF_VARIANTS, type TrfVariant } from './layout'

function sourceOf(original: Tournament, variant: TrfVariant): Source {
  const tournament = asWritten(original, variant)
  const numbers = new Map<ParticipantId | null, number | null>(
    [...tournament.players, ...tournament.teams].map(({ id, pairingNumber }) => [id, pairingNumber]),
  )
  return {
    tournament,
    original,
    variant,
    forPairing: variant === 'itdx' || variant === 'engine',
    numberOf: (id) => numbers.get(id) ?? 0,
  }
}

function recordsOf(source: Source): string[] {
  if (source.variant === 'trf16') return [eventRecords, playerRecords, teamEventRecords].flatMap((part) => part(source))
  return [
    eventRecords,
    ruleRecords,
    playerRecords,
    nationalRecords,
    teamEventRecords,
    byeRecords,
    accelerationRecords,
    prohibitionRecords,
    bonusRecords,
  ].flatMap((part) => part(source))
}

/** Before round 1, the file has the pairing numbers that round 1 would give. */
export function writeTrf(tournament: Tournament, variant: TrfVariant): string {
  const source = sourceOf((isTeamEvent(tournament.settings) ? teamsReadyToPair : readyToPair)(tournament), variant)
  const lines = [
    ...recordsOf(source),
    ...(variant === 'copy' ? ['### COPY - NOT FOR RATING'] : []),
    ...(variant === 'copy' || variant === 'itdx' ? noteRecords(source) : []),
  ]
  return lines.map((line) => `${line}\r\n`).join('')
}
