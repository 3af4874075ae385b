import type { MissingSetting } from '../../facts/details'
import type { Refusal } from '../../facts/refusals'
import type { Settings, Tournament, Traits } from '../../model'
import { playersToPair, teamsToPair } from '../../tournament/attendance'
import { blankBoards } from '../../tournament/boards'
import { awaitsPublishing } from '../../tournament/publication'

function missingSettings(settings: Settings, traits: Traits): MissingSetting[] {
  const missing: MissingSetting[] = []
  if (settings.name === '') missing.push('name')
  if (settings.schedule.some(({ date }) => date === null)) missing.push('round-dates')
  if (settings.tieBreaks.length === 0 && traits.tieBreaks.length > 0) missing.push('tie-breaks')
  return missing
}

/** A blank in any earlier round blocks: the engine would take those two as never having met. */
function openResults({ rounds }: Tournament): Refusal[] {
  return rounds.flatMap((round) => {
    const boards = blankBoards(round).map(({ number }) => number)
    return boards.length > 0 ? [{ code: 'results-missing' as const, round: round.number, boards }] : []
  })
}

function hasTooFewToPair(tournament: Tournament, { schedule, entrants }: Traits): boolean {
  const { teams, players, rounds } = tournament
  if (schedule === 'fixed') return (entrants === 'teams' ? teams : players).length < 2
  return (entrants === 'teams' ? teamsToPair : playersToPair)(tournament, rounds.length + 1).length < 2
}

/** Everything that stands in the way of pairing the next round in a system with these traits. */
export function blockersUnder(traits: Traits, tournament: Tournament): Refusal[] {
  const { settings, rounds } = tournament
  const roundByRound = traits.schedule === 'round-by-round'
  if (roundByRound && rounds.length >= settings.roundCount) {
    return [{ code: 'all-rounds-paired', roundCount: settings.roundCount }]
  }
  const blockers: Refusal[] = []
  const missing = missingSettings(settings, traits)
  if (missing.length > 0) blockers.push({ code: 'set-up-incomplete', missing })
  for (const round of rounds) if (round.handEdit) blockers.push({ code: 'hand-edit-open', round: round.number })
  if (roundByRound) blockers.push(...openResults(tournament))
  if (roundByRound && awaitsPublishing(tournament, rounds.at(-1))) {
    blockers.push({ code: 'round-not-published', round: rounds.length })
  }
  if (hasTooFewToPair(tournament, traits)) blockers.push({ code: 'too-few-to-pair', round: rounds.length + 1 })
  return blockers
}

/** Why this round cannot be the next one, if it is not. */
export function whyNotNext({ rounds }: Tournament, round: number): Refusal | null {
  if (round <= rounds.length) return { code: 'round-already-paired', round }
  return round > rounds.length + 1 ? { code: 'round-out-of-order', round, next: rounds.length + 1 } : null
}
