import type { PlayerId, Tournament } from '../model'

/** Those of its players who are hidden, and those who were when they left. */
const hiddenIn = ({ players, hiddenLeavers }: Tournament): PlayerId[] => [
  ...hiddenLeavers,
  ...players.flatMap(({ id, hidden }) => (hidden ? id : [])),
]

/** Who is hidden is a matter of consent and not of the event's course, so going back in time leaves it as it is. */
export function withPresentHiding(present: Tournament, saved: Tournament): Tournament {
  const isHidden = new Set(hiddenIn(present))
  const isPresent = new Set(present.players.map(({ id }) => id))
  const players = saved.players.map((player) => {
    const hidden = isHidden.has(player.id) || (player.hidden && !isPresent.has(player.id))
    return hidden === player.hidden ? player : { ...player, hidden }
  })
  for (const { id } of players) isHidden.delete(id)
  return { ...saved, players, hiddenLeavers: [...isHidden] }
}
