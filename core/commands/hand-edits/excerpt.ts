import type { PlayerId, Seating } from '../../model'
import { onlyIn, playersOn } from '../../tournament/seating'
import type { Excerpt } from './edits'

export function excerptOf(seating: Seating, other: Seating): Excerpt {
  const { boards, byes } = onlyIn(seating, other)
  return {
    boards: boards.map(({ number, white, black, result }) => ({ number, white, black, result })),
    byes: byes.map(({ player, kind }) => ({ player, kind })),
  }
}

export const playersIn = ({ boards, byes }: Excerpt): PlayerId[] => [
  ...boards.flatMap(playersOn),
  ...byes.map(({ player }) => player),
]
