import type { Match, Round, Team, TeamId } from '../../../model'
import { teamRecords } from '../../../standings/scores/team-scores'
import { isTeamEvent } from '../../../systems/traits'
import { drawnMatch } from '../../../tournament/teams'
import { MATCH_FORFEITS, SHORT_NAME_WIDTH, TEAM_NAME_WIDTH } from '../codes'
import { keyedPoints } from './header'
import { asciiLine, decimal, left, ranks, record, right, type Source } from './layout'
import { placesIn } from './players'

const inOrder = ({ tournament, numberOf }: Source): Team[] =>
  tournament.teams.toSorted((one, other) => numberOf(one.id) - numberOf(other.id))

/** Record 013: all that TRF16 can say of a team, and all that a team prize needs. */
const oldRosters = (source: Source): string[] =>
  inOrder(source).map(({ name, roster }) =>
    record('013', left(asciiLine(name), TEAM_NAME_WIDTH) + ranks(roster.map(source.numberOf)).join(' ')),
  )

function rosters(source: Source): string[] {
  const { tournament, numberOf } = source
  const scores = teamRecords(tournament)
  const placeOf = placesIn(tournament)
  return inOrder(source).map(({ id, name, shortName, roster }) =>
    record(
      '310',
      right(numberOf(id), 3),
      left(asciiLine(name), TEAM_NAME_WIDTH),
      left(asciiLine(shortName), SHORT_NAME_WIDTH),
      right('', 6),
      decimal(scores.get(id)?.matchPoints ?? 0, 6),
      decimal(scores.get(id)?.gamePoints ?? 0, 6),
      `${right(placeOf(id), 3)} `,
      ...ranks(roster.map(numberOf)),
    ),
  )
}

/** Record 320. Unless the event says otherwise, the bye is a drawn match (C.04.6 1.4). */
function allocatedByes({ tournament, numberOf }: Source): string[] {
  const { team } = tournament.settings
  const receivers = tournament.rounds.map(
    ({ teamByes }) => teamByes.find(({ kind }) => kind === 'pairing-allocated')?.team ?? null,
  )
  if (!team.bye && receivers.every((id) => id === null)) return []
  const { matchPoints, gamePoints } = team.bye ?? drawnMatch(tournament.settings)
  const numbers = receivers.map((id) => String(numberOf(id)).padStart(3, '0'))
  return [record('320', decimal(matchPoints), decimal(gamePoints), ...numbers)]
}

/** Records 300 and 330. Every line-up is written, so that no reader has to work out the boards. */
function matchRecords({ tournament, numberOf }: Source, round: Round, match: Match): string[] {
  const boards = round.boards.filter((board) => board.match?.number === match.number)
  const teamNumber = (id: TeamId): string => right(numberOf(id), 3)
  const lineUp = (team: TeamId, opponent: TeamId): string => {
    const roster = tournament.teams.find(({ id }) => id === team)?.roster ?? []
    const seats = Array.from({ length: tournament.settings.team.boards }, (_, index) => {
      const board = boards.find((candidate) => candidate.match?.board === index + 1)
      const player = roster.find((id) => id === board?.white || id === board?.black)
      return player ? right(numberOf(player), 4) : '0000'
    })
    return record('300', right(round.number, 3), teamNumber(team), teamNumber(opponent), ...seats)
  }
  const { white, black, forfeitedBy } = match
  const lineUps = [lineUp(white, black), lineUp(black, white)]
  if (!forfeitedBy) return lineUps
  const signs = MATCH_FORFEITS[forfeitedBy]
  return [...lineUps, record('330', signs, right(round.number, 3), teamNumber(white), teamNumber(black))]
}

export function teamEventRecords(source: Source): string[] {
  const { settings, rounds } = source.tournament
  if (source.variant === 'trf16') return oldRosters(source)
  if (!isTeamEvent(settings)) return source.forPairing ? [] : oldRosters(source)
  const { win, draw, loss } = settings.team.matchPoints
  return [
    record('352', asciiLine(settings.team.boardColours)),
    record(
      '362',
      keyedPoints([
        ['TW', win],
        ['TD', draw],
        ['TL', loss],
      ]),
    ),
    ...rosters(source),
    ...allocatedByes(source),
    ...rounds.flatMap((round) => round.matches.flatMap((match) => matchRecords(source, round, match))),
  ]
}
