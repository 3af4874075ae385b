import type { Seating, Tournament } from '../../model'
import { MAX_BOARDS } from '../../model/limits'
import { seatedPlayers } from '../../tournament/boards'
import { entrantsAmong, travellersIn } from '../../tournament/moves'

const isUnique = (items: readonly unknown[]): boolean => new Set(items).size === items.length

function seatingHolds(seating: Seating, ids: ReadonlySet<string>): boolean {
  const { boards, byes, matches, teamByes } = seating
  const placed = [
    ...seatedPlayers(seating),
    ...byes.map(({ player }) => player),
    ...matches.flatMap(({ white, black }) => [white, black]),
    ...teamByes.map(({ team }) => team),
  ]
  const matchNumbers = new Set(matches.map(({ number }) => number))
  return (
    isUnique(placed) &&
    placed.every((id) => ids.has(id)) &&
    isUnique(boards.map(({ number }) => number)) &&
    matchNumbers.size === matches.length &&
    boards.every(({ match }) => !match || matchNumbers.has(match.number))
  )
}

/** The path of the first part that is well-formed but contradicts the rest. */
export function contradictionIn(tournament: Tournament): string | undefined {
  const { settings, players, teams, rounds, nextId, numbering } = tournament
  const named = [...players, ...teams, ...settings.categories, ...settings.restrictions].map(({ id }) => id)
  const ids = new Set<string>(named)
  const numbers = players.map(({ pairingNumber }) => pairingNumber)
  const teamNumbers = teams.flatMap(({ pairingNumber }) => pairingNumber ?? [])
  const members = teams.flatMap(({ roster }) => roster)
  const keptApart = settings.restrictions.flatMap(({ who }) => (who.kind === 'players' ? who.players : []))
  const away = entrantsAmong(travellersIn(tournament.moves.departures)).map(({ id }) => id)
  const checks: [path: string, holds: boolean][] = [
    ['players', isUnique(named) && (!numbering || (isUnique(numbers) && !numbers.includes(null)))],
    ['nextId', named.every((id) => Number(id.slice(1)) < nextId)],
    ['moves', isUnique(away) && away.every((id) => Number(id.slice(1)) < nextId)],
    ['teams', isUnique(teamNumbers) && isUnique(members) && members.every((id) => ids.has(id))],
    ['settings.schedule', settings.schedule.length === settings.roundCount],
    ['settings.restrictions', keptApart.every((id) => ids.has(id))],
    ['rounds', rounds.length <= settings.roundCount && rounds.flatMap(({ boards }) => boards).length <= MAX_BOARDS],
    ...rounds.map((round, index): [string, boolean] => [
      `rounds.${index}`,
      round.number === index + 1 &&
        [round, round.handEdit?.before ?? round].every(
          (each) =>
            seatingHolds(each, ids) &&
            [...each.boards, ...each.matches].every(({ number }) => number >= round.firstBoard),
        ),
    ]),
  ]
  return checks.find(([, holds]) => !holds)?.[0]
}
