import type { Settings, Tournament } from '../../model'
import type { Refusal } from '../../text'
import { blankBoards } from '../boards'
import { isRoundRobin, isTeamEvent } from '../systems'
import { teamsToPair } from '../teams/field'
import { playersToPair } from './attendance'

export type MissingSetting = 'name' | 'round-dates' | 'tie-breaks'

function missingSettings(settings: Settings): MissingSetting[] {
  const missing: MissingSetting[] = []
  if (settings.name === '') missing.push('name')
  if (settings.schedule.some(({ date }) => date === null)) missing.push('round-dates')
  if (settings.tieBreaks.length === 0 && settings.system !== 'keizer') missing.push('tie-breaks')
  return missing
}

/** A blank in any earlier round blocks: the engine would take those two as never having met. */
function openResults({ rounds }: Tournament): Refusal[] {
  return rounds.flatMap((round) => {
    const boards = blankBoards(round).map(({ number }) => number)
    return boards.length > 0 ? [{ code: 'results-missing' as const, round: round.number, boards }] : []
  })
}

function hasTooFewToPair(tournament: Tournament): boolean {
  const { settings, teams, players, rounds } = tournament
  if (isRoundRobin(settings)) return (isTeamEvent(settings) ? teams : players).length < 2
  return (isTeamEvent(settings) ? teamsToPair : playersToPair)(tournament, rounds.length + 1).length < 2
}

/** Everything that stands in the way of pairing the next round. */
export function pairingBlockers(tournament: Tournament): Refusal[] {
  const { settings, rounds, publishing } = tournament
  const roundByRound = !isRoundRobin(settings)
  if (roundByRound && rounds.length >= settings.roundCount) {
    return [{ code: 'all-rounds-paired', roundCount: settings.roundCount }]
  }
  const blockers: Refusal[] = []
  const missing = missingSettings(settings)
  if (missing.length > 0) blockers.push({ code: 'set-up-incomplete', missing })
  for (const round of rounds) if (round.handEdit) blockers.push({ code: 'hand-edit-open', round: round.number })
  if (roundByRound) blockers.push(...openResults(tournament))
  if (roundByRound && publishing.visibility !== 'private' && rounds.at(-1)?.publication === 'draft') {
    blockers.push({ code: 'round-not-published', round: rounds.length })
  }
  if (hasTooFewToPair(tournament)) blockers.push({ code: 'too-few-to-pair', round: rounds.length + 1 })
  return blockers
}

/** Why this round cannot be the next one, if it is not. */
export function whyNotNext({ rounds }: Tournament, round: number): Refusal | null {
  if (round <= rounds.length) return { code: 'round-already-paired', round }
  return round > rounds.length + 1 ? { code: 'round-out-of-order', round, next: rounds.length + 1 } : null
}
