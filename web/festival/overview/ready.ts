import { waitingFor } from '../../../core/clubs/waiting'
import { roundStateOf } from '../../../core/commands/pairing/round-state'
import type { Round } from '../../../core/model'
import { isPublicRound } from '../../../core/tournament/publication'
import { roundInPlay } from '../../../core/views/progress'
import { isOpen } from '../../../schema/job-status'
import type { LiveSection } from '../../api'
import { mayEdit } from '../../frame/rights'

export function isReadyToPair(section: LiveSection): boolean {
  const [tournament, job] = [section.tournament(), section.job()]
  const waiting = waitingFor(tournament)
  if (!mayEdit(section) || waiting.for !== 'pairing' || (job && isOpen(job))) return false
  return roundStateOf(tournament, waiting.round) === 'ready'
}

export function roundToPublish(section: LiveSection): Round | undefined {
  const tournament = section.tournament()
  const round = roundInPlay(tournament.settings, tournament.rounds)
  return mayEdit(section) && !round?.handEdit && !isPublicRound(tournament, round) ? round : undefined
}
