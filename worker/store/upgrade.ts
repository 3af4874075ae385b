import type { Tournament } from '../../core/model'
import { newPlayer, newRound, newTeam } from '../../core/model/defaults'
import { defaultSettings, emptyTournament } from '../../core/systems/defaults'

/** Gives a tournament that an earlier version stored the defaults of every field that was added since. */
export function upgraded(stored: Tournament): Tournament {
  const { name, system, roundCount } = stored.settings
  const settings = { ...defaultSettings(name, system, roundCount), ...stored.settings }
  return {
    ...emptyTournament(settings),
    ...stored,
    settings,
    players: stored.players.map((player) => newPlayer(player.id, player)),
    teams: stored.teams.map((team) => newTeam(team.id, team)),
    rounds: stored.rounds.map(newRound),
  }
}
