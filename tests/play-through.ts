import { readTrf } from '../core/formats/trf/read'
import type { Organiser } from './organiser'

/** A TRF has no board order. */
export const pairsIn = ({ boards, byes }) =>
  [
    ...boards.map(({ white, black }) => `${white}-${black}`),
    ...byes.filter(({ kind }) => kind === 'pairing-allocated').map(({ player }) => `${player} bye`),
  ].sort()

/**
 * Plays the tournament of a TRF from an empty one, a command at a time, as its arbiter would have.
 * Gives the pairs of each round as the server made them and as the file has them, up to the first difference.
 */
export async function playThrough(organiser: Organiser, trf: string) {
  const { settings, players, rounds } = readTrf(trf).value.tournament
  const id = await organiser.create({ name: settings.name, roundCount: settings.roundCount })
  await organiser.send(
    id,
    { type: 'update-settings', changes: { initialColour: settings.initialColour, orderingCriterion: 'entry' } },
    { type: 'add-players', players: players.map(({ name, fideRating }) => ({ name, fideRating })) },
  )
  const [made, reference] = [[], []]
  for (const round of rounds) {
    for (const { player, kind } of round.byes.filter(({ kind }) => kind !== 'pairing-allocated')) {
      await organiser.send(id, { type: 'set-absence', player, rounds: [round.number], kind })
    }
    await organiser.send(id, { type: 'pair-round', round: round.number })
    const paired = (await organiser.read(id)).rounds.at(-1)
    made.push(pairsIn(paired))
    reference.push(pairsIn(round))
    if (String(made.at(-1)) !== String(reference.at(-1))) break
    for (const { number, white } of paired.boards) {
      const { result } = round.boards.find((board) => board.white === white)
      await organiser.send(id, { type: 'set-result', round: round.number, board: number, result })
    }
  }
  return { made, reference }
}
