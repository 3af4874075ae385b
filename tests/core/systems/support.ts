import { traitsOf } from '../../../core/systems/traits'
import { blankBoards } from '../../../core/tournament/boards'
import { event, pair, runConfirmed } from '../support'
import { teamEvent } from '../teams/support'

/** An event of any system, made from its traits alone. The first entrant is the strongest, and so on down. */
export const eventIn = (system, entrants = 6, settings = {}) =>
  traitsOf({ system }).entrants === 'teams'
    ? teamEvent(entrants, { system, roundCount: 3, ...settings })
    : event({ system, players: entrants, roundCount: 3, ...settings })

export const entrantsOf = ({ settings, players, teams }) => (traitsOf(settings).entrants === 'teams' ? teams : players)

/** The higher rating wins every game of a round. */
function withFavouritesWinning(tournament, round) {
  const rating = (id) => tournament.players.find((player) => player.id === id).fideRating
  const results = blankBoards(round).map(({ number, white, black }) => ({
    board: number,
    result: rating(white) > rating(black) ? '1-0' : '0-1',
  }))
  return runConfirmed(tournament, { type: 'set-results', round: round.number, results })
}

export function playedOut(tournament) {
  const open = tournament.rounds.find((round) => blankBoards(round).length > 0)
  if (open) return playedOut(withFavouritesWinning(tournament, open))
  return tournament.rounds.length < tournament.settings.roundCount ? playedOut(pair(tournament)) : tournament
}
