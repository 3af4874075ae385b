import { colourOf, differenceOf, STRONG } from './players'

const descending = (numbers) => numbers.toSorted((a, b) => b - a)
const count = (items, test) => [items.filter(test).length]

export const keptApart = (input, strength, a, b) =>
  input.apart.some((group) => group.strength === strength && [a, b].every(({ id }) => group.players.includes(id)))

/** C.04.3 2.4: a candidate's value on each criterion, in falling priority. `next` holds the next bracket's C6 and C7. */
export function valuesOf({ pairs, downfloaters }, { input, score, byeScore, next }) {
  const seats = pairs.flatMap(([higher, lower]) => {
    const colour = colourOf(higher, lower, input.initialColour)
    return [
      { player: higher, opponent: lower, colour },
      { player: lower, opponent: higher, colour: colour === 'w' ? 'b' : 'w' },
    ]
  })
  const atTop = seats.filter(({ player, opponent }) => player.topscorer || opponent.topscorer)
  const denied = seats.filter(({ player, colour }) => player.wants !== null && player.wants !== colour)
  const limbo = downfloaters.filter((player) => player.score > score)
  const residents = downfloaters.filter((player) => player.score === score)
  const mdpPairs = pairs.filter(([higher]) => higher.score > score)
  const differences = (players) => descending(players.map((player) => player.score - score))
  const down = (players, ago) => players.filter(({ floats }) => floats[ago] === 'd')
  const mdpsOfUp = (ago) => mdpPairs.filter(([, lower]) => lower.floats[ago] === 'u').map(([mdp]) => mdp)
  const takesBye = byeScore !== null && downfloaters.length === 1 && score <= byeScore
  return {
    C6: [downfloaters.length],
    C7: descending(downfloaters.map((player) => player.score)),
    'C8-count': [next.length],
    'C8-scores': next,
    C9: [takesBye ? downfloaters[0].unplayed : 0],
    'strong-wish': count(pairs, (pair) => keptApart(input, 'strong-wish', ...pair)),
    C10: count(atTop, ({ player, colour }) => Math.abs(differenceOf(player.colours + colour)) > 2),
    C11: count(atTop, ({ player, colour }) => player.colours.endsWith(colour + colour)),
    C12: [denied.length],
    C13: count(denied, ({ player }) => player.strength === STRONG),
    C14: [down(residents, 0).length],
    C15: [mdpsOfUp(0).length],
    C16: [down(residents, 1).length],
    C17: [mdpsOfUp(1).length],
    C18: differences(down(limbo, 0)),
    C19: differences(mdpsOfUp(0)),
    C20: differences(down(limbo, 1)),
    C21: differences(mdpsOfUp(1)),
    'weak-wish': count(pairs, (pair) => keptApart(input, 'weak-wish', ...pair)),
  }
}
