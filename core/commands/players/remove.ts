import type { PlayerId, Restriction, Tournament } from '../../model'
import { inPairingOrder, numberInOrder } from '../../tournament/numbers'
import { playerOf } from '../../tournament/update'
import { withByes } from './byes'

/** A group of one keeps nobody apart, so it goes. */
function restrictionsWithout(restrictions: readonly Restriction[], id: PlayerId): Restriction[] {
  return restrictions.flatMap((restriction) => {
    const { who } = restriction
    if (who.kind !== 'players' || !who.players.includes(id)) return restriction
    const players = who.players.filter((other) => other !== id)
    return players.length < 2 ? [] : { ...restriction, who: { ...who, players } }
  })
}

/** The tournament as if a player who was never paired had not entered. */
export function withoutTracesOf(tournament: Tournament, id: PlayerId): Tournament {
  const others = <Id>(ids: readonly Id[]): Id[] => ids.filter((other) => other !== id)
  const { settings, numbering, moves } = tournament
  const without: Tournament = {
    ...tournament,
    settings: { ...settings, restrictions: restrictionsWithout(settings.restrictions, id) },
    players: tournament.players.filter((player) => player.id !== id),
    hiddenLeavers: tournament.hiddenLeavers.concat(playerOf(tournament, id)?.hidden ? id : []),
    // The arrival itself stays, so that a repeat of its move enters nobody again.
    moves: moves.arrivals.some((arrival) => arrival.id === id)
      ? {
          ...moves,
          arrivals: moves.arrivals.map((arrival) => (arrival.id === id ? { ...arrival, leftBehind: [] } : arrival)),
        }
      : moves,
    teams: tournament.teams.map((team) => (team.roster.includes(id) ? { ...team, roster: others(team.roster) } : team)),
    rounds: tournament.rounds.map((round) => withByes(round, (byes) => byes.filter(({ player }) => player !== id))),
    numbering: numbering && { ...numbering, acceptedOutOfPlace: others(numbering.acceptedOutOfPlace) },
    plannedVirtualPoints: tournament.plannedVirtualPoints.map((planned) => ({
      ...planned,
      participants: others(planned.participants),
    })),
    reportNotes: tournament.reportNotes.map((note) =>
      note.kind === 'prohibition' ? { ...note, players: others(note.players) } : note,
    ),
  }
  return numbering ? numberInOrder(without, inPairingOrder(without)) : without
}
