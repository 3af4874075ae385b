import { rememberedPer } from '../maps'
import type { Board, ByeKind, Match, Round } from '../model'
import { newRound } from '../model/defaults'
import { traitsOf } from '../systems/traits'
import { withoutOpenEdit } from '../tournament/open-edit'
import { type PublicRound, shows } from './model'

const pairingOf = ({ number, white, black, match, category, coloursUnknown }: Board): Board => ({
  number,
  white,
  black,
  result: null,
  ...(match && { match: { number: match.number, board: match.board } }),
  ...(category && { category }),
  ...(coloursUnknown && { coloursUnknown }),
})

function gameOf(board: Board): Board {
  const { result, postponed, playedOn } = board
  return {
    ...pairingOf(board),
    result,
    ...(postponed && { postponed: { by: null, countsAs: postponed.countsAs, agreedDate: postponed.agreedDate } }),
    ...(playedOn && { playedOn }),
  }
}

const matchOf = ({ number, white, black, forfeitedBy, score }: Match, withResult: boolean): Match => ({
  number,
  white,
  black,
  forfeitedBy: withResult ? forfeitedBy : null,
  score: withResult ? score : null,
})

/** Why someone is absent is their own affair, except in a system where it decides the score. */
function byeKindOf(kind: ByeKind, round: Round): ByeKind {
  if (kind !== 'excused' && kind !== 'club-duty') return kind
  const { usesScoring, absences } = traitsOf(round)
  return !usesScoring && absences.includes(kind) ? kind : 'zero'
}

function project(round: Round): PublicRound {
  const { number, system, firstBoard, origin, publication, startPosition, tableRound } = round
  if (publication === 'draft') return { ...newRound({ number, system, origin: 'engine' }), changed: false }
  const seating = withoutOpenEdit(round)
  const withResults = shows(round, 'results')
  return {
    ...newRound({ number, system, firstBoard, origin, publication, startPosition, tableRound }),
    boards: seating.boards.filter(({ white, black }) => white ?? black).map(withResults ? gameOf : pairingOf),
    byes: seating.byes.map(({ player, kind }) => ({ player, kind: byeKindOf(kind, round) })),
    matches: seating.matches.map((match) => matchOf(match, withResults)),
    teamByes: seating.teamByes.map(({ team, kind }) => ({ team, kind: byeKindOf(kind, round) })),
    changed: round.alteration !== null,
  }
}

/** The same round gives the same value, so a result in round 9 costs nothing for rounds 1 to 8. */
export const publicRound = rememberedPer(project)
