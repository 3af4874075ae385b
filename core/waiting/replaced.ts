import { dequal } from 'dequal'
import type { Replaced } from '../facts/replaced'
import type { Board, ByeKind, Match, ParticipantId, Player, Round, Team, Tournament } from '../model'
import { foldName } from '../search'
import { isBlank } from '../tournament/boards'
import { playersOn } from '../tournament/seating'

/**
 * What a change overwrites, found by comparing the tournament before and after it. So it covers every command alike.
 */

type Entrant = Player | Team

/** Each item that is not the same afterwards, with what has its key then. */
function changed<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keyOf: (item: Item) => unknown,
): [old: Item, next: Item | undefined][] {
  if (before === after) return []
  const others = new Map(after.filter((item, at) => item !== before[at]).map((item) => [keyOf(item), item]))
  return before.filter((item, at) => item !== after[at]).map((item) => [item, others.get(keyOf(item))])
}

const sidesOf = ({ white, black }: Board | Match): string => `${white} ${black}`

/** Somebody who leaves may have been paired for a new round meanwhile. */
function seatOf({ rounds }: Tournament, id: ParticipantId): Replaced[] {
  const round = rounds.at(-1)
  const isSeated = round?.boards.some((board) => isBlank(board) && playersOn(board).some((player) => player === id))
  return round && isSeated ? [{ what: 'seated', id, round: round.number }] : []
}

function ofEntrant(tournament: Tournament, old: Entrant, next: Entrant): Replaced[] {
  const { id, status: was } = old
  const absences = old.absences
    .filter((absence) => !next.absences.some((other) => dequal(absence, other)))
    .map(({ round, kind }): Replaced => ({ what: 'absence', id, round, was: kind }))
  if (was === next.status) return absences
  return [{ what: 'status', id, was }, ...(was === 'active' ? seatOf(tournament, id) : []), ...absences]
}

function ofBoard(round: number, old: Board, next: Board | undefined): Replaced[] {
  const { white, black, result, postponed } = old
  const found: Replaced[] = []
  if (!next && !old.match) found.push({ what: 'pair', round, white, black })
  if (result && result !== next?.result) found.push({ what: 'result', round, white, black, was: result })
  if (postponed && !dequal(postponed, next?.postponed))
    found.push({ what: 'postponement', round, white, black, was: postponed })
  return found
}

function ofMatch(round: number, old: Match, next: Match | undefined): Replaced[] {
  const { white, black, score, forfeitedBy } = old
  const losesScore = (score || forfeitedBy) && !dequal([score, forfeitedBy], [next?.score, next?.forfeitedBy])
  return [
    ...(next ? [] : [{ what: 'pair', round, white, black } as const]),
    ...(losesScore ? [{ what: 'match', round, white, black, score, forfeitedBy } as const] : []),
  ]
}

/** Each side counts by itself, so two captains' line-ups never stand in each other's way. */
const ofLineUps = ({ number: round, boards }: Round, next: Round): Replaced[] =>
  changed(boards, next.boards, ({ number }) => number).flatMap(([old, now]) =>
    playersOn(old).flatMap((id): Replaced[] =>
      old.match && !(now && playersOn(now).includes(id))
        ? [{ what: 'line-up', id, round, board: old.match.board }]
        : [],
    ),
  )

const byesOf = ({ byes, teamByes }: Round): Map<ParticipantId, ByeKind> =>
  new Map<ParticipantId, ByeKind>([
    ...byes.map(({ player, kind }) => [player, kind] as const),
    ...teamByes.map(({ team, kind }) => [team, kind] as const),
  ])

function ofByes(old: Round, next: Round): Replaced[] {
  if (old.byes === next.byes && old.teamByes === next.teamByes) return []
  const now = byesOf(next)
  return [...byesOf(old)].flatMap(([id, was]) =>
    now.get(id) === was ? [] : { what: 'bye', id, round: old.number, was },
  )
}

function ofRound(old: Round, next: Round | undefined): Replaced[] {
  const round = old.number
  const games = [
    ...changed(old.matches, next?.matches ?? [], sidesOf).flatMap(([match, now]) => ofMatch(round, match, now)),
    ...changed(old.boards, next?.boards ?? [], sidesOf).flatMap(([board, now]) => ofBoard(round, board, now)),
  ]
  if (next?.pairedAt === old.pairedAt) return [...games, ...ofLineUps(old, next), ...ofByes(old, next)]
  return old.publication === 'draft' ? games : [{ what: 'published', round }, ...games]
}

/** Two desks may each enter the same latecomer. */
function namesakes(before: readonly Entrant[], after: readonly Entrant[]): Replaced[] {
  if (after.length <= before.length) return []
  const marksOf = (one: Entrant): string[] => [foldName(one.name), 'fideId' in one ? one.fideId : ''].filter(Boolean)
  const known = new Set(before.map(({ id }) => id))
  const marks = new Set(after.filter(({ id }) => !known.has(id)).flatMap(marksOf))
  return before
    .filter((one) => marksOf(one).some((mark) => marks.has(mark)))
    .map(({ name }) => ({ what: 'namesake', name }))
}

export function replacedBetween(before: Tournament, after: Tournament): Replaced[] {
  const ofEntrants = (old: readonly Entrant[], next: readonly Entrant[]): Replaced[] => [
    ...changed(old, next, ({ id }) => id).flatMap(([one, now]) => (now ? ofEntrant(before, one, now) : [])),
    ...namesakes(old, next),
  ]
  return [
    ...ofEntrants(before.players, after.players),
    ...ofEntrants(before.teams, after.teams),
    ...changed(before.rounds, after.rounds, ({ number }) => number).flatMap(([old, next]) => ofRound(old, next)),
  ]
}

export function notAmong(seen: readonly object[], replaced: readonly Replaced[]): Replaced[] {
  const known = new Set(seen.map((each) => JSON.stringify(each)))
  return replaced.filter((each) => !known.has(JSON.stringify(each)))
}
