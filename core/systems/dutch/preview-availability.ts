import type { Refusal } from '../../facts/refusals'
import type { Tournament } from '../../model'
import { blankBoards } from '../../tournament/boards'
import { blockersUnder } from '../contract/blockers'
import { MAX_OPEN_GAMES, openGameCount } from './preview/question'
import { dutchTraits } from './traits'

/** Of what blocks pairing, these leave nothing to preview. The others do not bear on the boards. */
const BLOCKING: readonly Refusal['code'][] = ['all-rounds-paired', 'hand-edit-open', 'too-few-to-pair']

export function whyNoPreview(tournament: Tournament): Refusal | null {
  if (tournament.settings.system !== 'swiss') return { code: 'preview-needs-a-swiss' }
  if (tournament.rounds.length === 0) return { code: 'preview-needs-a-round' }
  const blocker = blockersUnder(dutchTraits, tournament).find(({ code }) => BLOCKING.includes(code))
  if (blocker) return blocker
  for (const round of tournament.rounds) {
    const halfEmpty = blankBoards(round).filter(({ white, black }) => !white || !black)
    const boards = halfEmpty.map(({ number }) => number)
    if (boards.length > 0) return { code: 'results-missing', round: round.number, boards }
  }
  const count = openGameCount(tournament)
  return count > MAX_OPEN_GAMES ? { code: 'too-many-open-games', count, limit: MAX_OPEN_GAMES } : null
}
