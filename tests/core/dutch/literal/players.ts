/** C.04.3 Articles 1 and 5, read word for word. Nothing in this folder uses the engine's code. */

const other = (colour) => (colour === 'w' ? 'b' : 'w')
const NO_PREFERENCE = 0
export const [MILD, STRONG, ABSOLUTE] = [1, 2, 3]

export const differenceOf = (colours) => [...colours].reduce((sum, colour) => sum + (colour === 'w' ? 1 : -1), 0)

function preferenceOf(colours) {
  const difference = differenceOf(colours)
  if (colours === '') return { wants: null, strength: NO_PREFERENCE }
  if (difference <= -2) return { wants: 'w', strength: ABSOLUTE }
  if (difference >= 2) return { wants: 'b', strength: ABSOLUTE }
  if (colours.endsWith('bb')) return { wants: 'w', strength: ABSOLUTE }
  if (colours.endsWith('ww')) return { wants: 'b', strength: ABSOLUTE }
  if (difference === -1) return { wants: 'w', strength: STRONG }
  if (difference === 1) return { wants: 'b', strength: STRONG }
  return { wants: other(colours.at(-1)), strength: MILD }
}

export function playersOf(input) {
  const players = input.ids.map((id, index) => {
    const history = input.histories[index]
    const colours = history.replace(/[^wb]/g, '')
    return {
      id,
      index,
      colours,
      ...preferenceOf(colours),
      score: input.scores[index],
      place: input.places[index],
      floats: input.floats[index],
      met: input.opponents[index],
      unplayed: history.length - colours.length,
      barredFromBye: /[UF]/.test(history),
      topscorer: input.topscorersAbove !== null && input.scores[index] > input.topscorersAbove,
    }
  })
  return players.sort((a, b) => b.score - a.score || a.index - b.index).map((player, rank) => ({ ...player, rank }))
}

/** The colour of the higher-ranked player. */
export function colourOf(higher, lower, initialColour) {
  if (higher.wants !== lower.wants) return higher.wants ?? other(lower.wants)
  if (higher.wants === null) return higher.place % 2 === 1 ? initialColour[0] : other(initialColour[0])
  const claim = (player) => 100 * player.strength + Math.abs(differenceOf(player.colours))
  if (claim(higher) !== claim(lower)) return claim(higher) > claim(lower) ? higher.wants : other(higher.wants)
  for (let back = -1; higher.colours.at(back) && lower.colours.at(back); back--) {
    if (higher.colours.at(back) !== lower.colours.at(back)) return other(higher.colours.at(back))
  }
  return higher.wants
}
