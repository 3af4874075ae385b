import type { Board, Bye, PairedField, PairedWith, PlayerId, Round, Tournament, Traits } from '../../model'
import { newRound } from '../../model/defaults'
import { byesFor } from '../../tournament/attendance'
import type { Context } from '../../tournament/decision'
import type { VirtualPoints } from '../swiss/virtual-points'

/** The categories' boards follow each other on one sheet, with running numbers. */
function boardsOf(fields: readonly PairedField[], firstBoard: number): Board[] {
  const games = fields.flatMap(({ category, answer }) =>
    answer.pairs.map(([white, black]) => ({
      white: white as PlayerId,
      black: black as PlayerId,
      result: null,
      ...(category && { category }),
    })),
  )
  return games.map((game, index) => ({ number: firstBoard + index, ...game }))
}

const withNext = (tournament: Tournament, round: Round): Tournament => ({
  ...tournament,
  rounds: [...tournament.rounds, round],
})

/** Adds the round that an engine paired and, in match format, its second leg with the colours reversed. */
export function withPairedRounds(
  tournament: Tournament,
  pairedWith: PairedWith,
  virtualPoints: VirtualPoints,
  traits: Traits,
  context: Context,
): Tournament {
  const { system, matchFormat, firstBoard } = tournament.settings
  const number = tournament.rounds.length + 1
  const boards = boardsOf(pairedWith.fields, firstBoard)
  const allocated = pairedWith.fields.flatMap(({ answer }) =>
    answer.byes.map((player): Bye => ({ player: player as PlayerId, kind: 'pairing-allocated' })),
  )
  const leg = newRound({ number, system, firstBoard, origin: 'engine', pairedAt: context.now, virtualPoints })
  const paired = withNext(tournament, {
    ...leg,
    boards,
    byes: [...allocated, ...byesFor(tournament, number, traits)],
    pairedWith,
  })
  if (!matchFormat) return paired
  return withNext(paired, {
    ...leg,
    number: number + 1,
    boards: boards.map((board) => ({ ...board, white: board.black, black: board.white })),
    byes: [...allocated, ...byesFor(paired, number + 1, traits)],
  })
}
