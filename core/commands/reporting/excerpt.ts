import type { Round, RoundDate, Tournament } from '../../model'
import { seatedPlayers } from '../../tournament/boards'
import type { LateGame } from '../../tournament/reported-games'

interface DatedRound {
  readonly round: Round
  readonly date: RoundDate
}

/** An event of just these rounds, numbered from 1, with nothing left of what was planned for others. */
function eventOf(tournament: Tournament, chosen: readonly DatedRound[]): Tournament {
  const withoutAbsences = <Entrant>(entrant: Entrant): Entrant => ({ ...entrant, absences: [] })
  return {
    ...tournament,
    settings: {
      ...tournament.settings,
      roundCount: chosen.length,
      schedule: chosen.map(({ date }) => date),
      restrictions: [],
    },
    players: tournament.players.map(withoutAbsences),
    teams: tournament.teams.map(withoutAbsences),
    rounds: chosen.map(({ round }, index) => ({ ...round, number: index + 1 })),
    plannedVirtualPoints: [],
  }
}

/** What a report of some rounds is written from. Its dates are theirs, which is how it finds its rating period. */
export function excerptOfRounds(tournament: Tournament, rounds: readonly Round[]): Tournament {
  const { roundCount, schedule } = tournament.settings
  if (rounds.length === roundCount) return tournament
  const dated = rounds.map((round) => ({ round, date: schedule[round.number - 1] ?? { date: null, time: null } }))
  return eventOf(tournament, dated)
}

/** Late games make a small event of their own, of only their players, with a round for each day and source round. */
export function excerptOfLateGames(tournament: Tournament, games: readonly LateGame[], month: string): Tournament {
  const dates = [...new Set(games.map(({ date }) => date))].sort()
  const chosen = dates.flatMap((date) =>
    tournament.rounds.flatMap((round): DatedRound[] => {
      const played = games.filter((late) => late.date === date && late.game.round === round.number)
      const boards = round.boards
        .filter(({ white }) => played.some(({ game }) => game.white === white))
        .map(({ match: _match, ...board }) => board)
      const alone: Round = { ...round, boards, byes: [], matches: [], teamByes: [], virtualPoints: {}, handEdit: null }
      return boards.length > 0 ? [{ round: alone, date: { date, time: null } }] : []
    }),
  )
  const event = eventOf(tournament, chosen)
  const involved = new Set(event.rounds.flatMap(seatedPlayers))
  const { settings } = event
  return {
    ...event,
    settings: {
      ...settings,
      name: `${settings.name} - late games ${month}`,
      system: 'swiss',
      tieBreaks: [],
      baku: false,
      extraPoints: null,
    },
    players: event.players.filter(({ id }) => involved.has(id)),
    teams: [],
  }
}
