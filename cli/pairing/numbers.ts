import type { Pairs, ParticipantId } from '../../core/model'

/** The file's own number, which the TRF reader keeps in the id. Under `XXC rank` it is not the pairing number. */
export const startingRank = (id: ParticipantId): number => Number(id.slice(1))

/** White's and Black's numbers; the bye comes last, against 0. */
export const numberedPairs = ({ pairs, byes }: Pairs): [number, number][] => [
  ...pairs.map(([white, black]): [number, number] => [startingRank(white), startingRank(black)]),
  ...byes.map((id): [number, number] => [startingRank(id), 0]),
]
