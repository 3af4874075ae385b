import type { PlayerDetails } from '../../core/model'
import { searchKey, searchTerms } from '../../core/search'

type Finder = <Person extends PlayerDetails>(players: readonly Person[], query: string) => Person[]

/** Making search keys of thousands of names takes too long for each keystroke, so every player's key is kept. */
function finderOn(textOf: (player: PlayerDetails) => string): Finder {
  const keys = new WeakMap<PlayerDetails, string>()
  return (players, query) => {
    const terms = searchTerms(query)
    return players.filter((player) => {
      const key = keys.get(player) ?? searchKey(textOf(player))
      keys.set(player, key)
      return terms.every((term) => term.some((spelling) => key.includes(spelling)))
    })
  }
}

export const findByName = finderOn(({ name }) => name)

export const findByDetails = finderOn(({ name, club, federation, fideId }) => `${name} ${club} ${federation} ${fideId}`)
