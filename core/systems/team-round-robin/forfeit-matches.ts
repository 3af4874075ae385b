import { z } from 'zod'
import { type Match, opposite, type Round, type Team, type TeamId, type Tournament } from '../../model'
import { teamId } from '../../model/fields'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { matchHasResult, matchOfTeam, withMatch } from '../../tournament/matches'
import { hasLeft } from '../../tournament/seating'
import { teamNameOf, teamOf } from '../../tournament/teams'
import { withRound } from '../../tournament/update'

/** A team's matches in which nothing is on record yet. */
export const openMatchesOf = ({ rounds }: Tournament, team: TeamId): { round: Round; match: Match }[] =>
  rounds.flatMap((round) => {
    const match = matchOfTeam(round, team)
    return match && !matchHasResult(round, match) ? [{ round, match }] : []
  })

export const leaversWithOpenMatches = (tournament: Tournament): Team[] =>
  tournament.teams.filter((team) => hasLeft(team) && openMatchesOf(tournament, team.id).length > 0)

/** C.05 6.6, for a team that leaves a round robin: the opponent wins, unless it has left as well. */
export const forfeitMatches = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('forfeit-matches'), team: teamId }),
  decide(tournament, command) {
    if (tournament.settings.system !== 'team-round-robin') return refuse({ code: 'not-a-round-robin' })
    const team = teamOf(tournament, command.team)
    if (!team) return refuse({ code: 'no-such-team' })
    const open = openMatchesOf(tournament, team.id)
    if (open.length === 0) return refuse({ code: 'no-open-games', name: team.name })
    const edited = open.find(({ round }) => round.handEdit)
    if (edited) return refuse({ code: 'forfeit-during-hand-edit', round: edited.round.number })

    const forfeits = open.map(({ round, match }) => {
      const side = match.white === team.id ? 'white' : 'black'
      const opponent = teamOf(tournament, match[opposite(side)])
      const by: Match['forfeitedBy'] = opponent && hasLeft(opponent) ? 'both' : side
      const names = { white: teamNameOf(tournament, match.white), black: teamNameOf(tournament, match.black) }
      return {
        round: withMatch(round, { ...match, forfeitedBy: by }),
        entry: { kind: 'match-forfeited', round: round.number, ...names, by } as const,
      }
    })
    return accept(
      forfeits.map(({ round }) => round).reduce(withRound, tournament),
      forfeits.map(({ entry }) => entry),
      { restorePoint: true },
    )
  },
})
