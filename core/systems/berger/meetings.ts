import type { ByeKind, ParticipantId, Round } from '../../model'
import { pairingOf } from '../../tournament/seating'
import type { Game } from './table'

export const meetingKey = ([one, other]: Game): number => Math.min(one, other) * 10_000 + Math.max(one, other)

/** How often each two meet, by `meetingKey`. */
export function meetingCounts(games: readonly Game[]): Map<number, number> {
  const counts = new Map<number, number>()
  for (const key of games.map(meetingKey)) counts.set(key, (counts.get(key) ?? 0) + 1)
  return counts
}

/** The games that are left once each of the others has taken one between the same two away. */
export function without(games: readonly Game[], others: readonly Game[]): Game[] {
  const counts = meetingCounts(others)
  return games.filter((game) => {
    const count = counts.get(meetingKey(game)) ?? 0
    counts.set(meetingKey(game), count - 1)
    return count <= 0
  })
}

export const isAmong = (games: readonly Game[], others: readonly Game[]): boolean => without(games, others).length === 0

/** Each round's games, or in a team event its matches, in the numbers that the order of the participants gives. */
export function gamesByRound(rounds: readonly Round[], participants: readonly ParticipantId[]): Game[][] {
  const numbers = new Map(participants.map((id, index) => [id, index + 1]))
  const numberOf = (id: ParticipantId): number => numbers.get(id) ?? 0
  return rounds.map((round) => pairingOf(round).pairs.map(([white, black]) => [numberOf(white), numberOf(black)]))
}

export const PAID_BYES: readonly ByeKind[] = ['pairing-allocated', 'full', 'half']

/**
 * Some programs write a forfeit as a point without an opponent. That game is not missing: it was against someone else
 * who has no board in that round, and by preference the one whom the table gives.
 */
export function gamesWithoutBoard(round: Round, participants: readonly ParticipantId[], due: readonly Game[]): Game[] {
  const byes = [...round.byes, ...round.teamByes]
    .map((bye) => ({ kind: bye.kind, number: participants.indexOf('team' in bye ? bye.team : bye.player) + 1 }))
    .filter(({ number }) => number > 0) as { kind: ByeKind; number: number }[]
  const idle = new Set(byes.map(({ number }) => number))
  return byes.flatMap(({ kind, number }): Game[] => {
    if (!PAID_BYES.includes(kind) || !idle.delete(number)) return []
    const inTable = due.find((game) => game.includes(number))?.find((other) => idle.has(other))
    const opponent = inTable ?? byes.find((bye) => idle.has(bye.number) && !PAID_BYES.includes(bye.kind))?.number
    if (!opponent) return []
    idle.delete(opponent)
    return [[number, opponent]]
  })
}

/** Whether the rounds have the table's colours. A game here and there that was played the other way round is no matter. */
export function hasTableColours(played: readonly (readonly Game[])[], table: readonly (readonly Game[])[]): boolean {
  const others = played.flatMap((games, round) => {
    const due = new Set(table[round]?.map(String))
    return games.filter((game) => !due.has(String(game)))
  })
  // In a small field other numbers may give the same opponents, and then it is the colours that tell.
  const isSmall = table.every((games) => games.length < 4)
  return others.length <= (isSmall ? 0 : played.flat().length / 8)
}
