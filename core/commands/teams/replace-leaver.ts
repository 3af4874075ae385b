import { z } from 'zod'
import type { Match, Player, PlayerId, Round, Team, Tournament } from '../../model'
import { playerId } from '../../model/fields'
import { blankBoards } from '../../tournament/boards'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { isAvailable, lineUpOf, withLineUp } from '../../tournament/line-ups'
import { matchHasResult, matchOfTeam } from '../../tournament/matches'
import { hasLeft, seatOf } from '../../tournament/seating'
import { rosterOf, teamOfPlayer } from '../../tournament/teams'
import { nameOf, playerOf, playersById, withRound } from '../../tournament/update'

interface Fielding {
  readonly team: Team
  readonly round: Round
  readonly match: Match
}

/** The matches that have not begun in which a player has a board. */
export function comingMatchesOf(tournament: Tournament, player: PlayerId): Fielding[] {
  const team = teamOfPlayer(tournament, player)
  if (!team) return []
  return tournament.rounds.flatMap((round) => {
    const match = matchOfTeam(round, team.id)
    if (!match || !seatOf(round, player) || matchHasResult(round, match)) return []
    // Against a team with no players at all, a match is over without any result having been entered.
    return blankBoards(round).some((board) => board.match?.number === match.number) ? [{ team, round, match }] : []
  })
}

/** The players who have left and still have a board in matches that have not begun. */
export const fieldedLeavers = (tournament: Tournament): Player[] =>
  tournament.players.filter((player) => hasLeft(player) && comingMatchesOf(tournament, player.id).length > 0)

function withoutLeaver(
  tournament: Tournament,
  leaver: PlayerId,
  { team, round, match }: Fielding,
): { round: Round; team: Team; players: PlayerId[] } {
  const side = match.white === team.id ? 'white' : 'black'
  const seated = lineUpOf(tournament, round, match, side)
  const free = rosterOf(team, playersById(tournament)).filter(
    (player) => !seated.includes(player.id) && isAvailable(player, round.number),
  )
  // Someone above the last board was left out on purpose, so a reserve from below comes first.
  const lastSeated = team.roster.findLastIndex((id) => seated.includes(id))
  const reserve = free.find(({ id }) => team.roster.indexOf(id) > lastSeated) ?? free[0]
  const players = team.roster.filter((id) => id === reserve?.id || (id !== leaver && seated.includes(id)))
  return { round: withLineUp(tournament, round, match, side, players), team, players }
}

/** A round robin has all its line-ups from the start, so someone who leaves is in many of them. */
export const replaceLeaver = defineCommand({
  role: 'arbiter',
  schema: z.object({ type: z.literal('replace-leaver'), player: playerId }),
  decide(tournament, command) {
    const player = playerOf(tournament, command.player)
    if (!player) return refuse({ code: 'no-such-player' })
    if (!hasLeft(player)) return refuse({ code: 'player-has-not-left', name: player.name })
    const changes = comingMatchesOf(tournament, player.id).map((each) => withoutLeaver(tournament, player.id, each))
    return accept(
      changes.map(({ round }) => round).reduce(withRound, tournament),
      changes.map(({ round, team, players }) => {
        const names = players.map((id) => nameOf(tournament, id))
        return { kind: 'line-up-set', round: round.number, team: team.name, names, players }
      }),
      { restorePoint: changes.length > 0 },
    )
  },
})
