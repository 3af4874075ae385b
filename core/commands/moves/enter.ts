import type { Refusal } from '../../facts/refusals'
import type {
  Absence,
  LeftBehind,
  ParticipantId,
  Player,
  PlayerId,
  Settings,
  Team,
  Tournament,
  Traveller,
} from '../../model'
import { MAX_PLAYERS } from '../../model/limits'
import { fail, type Outcome, ok } from '../../outcome'
import { caseless } from '../../search'
import { takesAbsencesOf, traitsOf } from '../../systems/traits'
import { isSentForRating } from '../../tournament/sent'
import { withTeam } from '../../tournament/teams'
import { playerOf } from '../../tournament/update'
import { whyNotIn, withAbsence } from '../players/attendance'
import { enterPlayers } from '../players/entry'
import { enterTeams } from '../teams/entry'

/** Travellers enter a section under the rules for any newcomer, so one that is under way takes them as late entries. */

interface Newcomer {
  readonly id: ParticipantId
  readonly leftBehind: readonly LeftBehind[]
}

type Entered = Outcome<Newcomer & { readonly tournament: Tournament }, Refusal>

/** An absence of a kind that the system lacks becomes a plain one, so that nobody is paired while they are away. */
function absenceIn(settings: Settings, entrant: Player | Team, { round, kind }: Absence): Absence | null {
  if (round > settings.roundCount || !takesAbsencesOf(settings, 'roster' in entrant ? 'teams' : 'players')) return null
  return { round, kind: traitsOf(settings).absences.includes(kind) ? kind : 'zero' }
}

const lostBye = ({ name }: Player | Team, { round, kind }: Absence, given: Absence | null): LeftBehind[] =>
  given?.kind === kind ? [] : [{ name, what: 'bye', round, isAbsent: given !== null }]

function enterPlayer(before: Tournament, player: Player, traveller: Traveller): Entered {
  const { name } = player
  const named = (wanted: string) => before.settings.categories.find((each) => caseless(each.name) === caseless(wanted))
  // Whatever is not named here travels as it is, also a field that is added later.
  const { id: _id, pairingNumber: _number, firstRound: _round, absences, ...details } = player
  const categories = traveller.categories.flatMap((category) => named(category)?.id ?? [])
  const entered = enterPlayers(before, [{ ...details, categories }])
  if (entered.status === 'refused') return fail(entered.refusal)

  const id: PlayerId = `p${before.nextId}`
  const leftBehind = traveller.categories.flatMap((category): LeftBehind[] =>
    named(category) ? [] : [{ name, what: 'category', category }],
  )
  let { tournament } = entered
  for (const asked of absences) {
    const newcomer = playerOf(tournament, id) ?? player
    const isShut = isSentForRating(tournament, asked.round) || whyNotIn(tournament, newcomer, asked.round, asked.kind)
    const given = isShut ? null : absenceIn(tournament.settings, player, asked)
    if (given) tournament = withAbsence(tournament, newcomer, [given.round], given.kind).tournament
    leftBehind.push(...lostBye(player, asked, given))
  }
  if (traveller.restrictions.length > 0) leftBehind.push({ name, what: 'restriction' })
  return ok({ tournament, id, leftBehind })
}

function enterTeam(before: Tournament, team: Team, roster: readonly PlayerId[]): Entered {
  const entered = enterTeams(before, [{ name: team.name, shortName: team.shortName, players: [] }])
  if (entered.status === 'refused') return fail(entered.refusal)
  const { id, pairingNumber, firstRound } = entered.tournament.teams.at(-1) ?? team
  const given = team.absences.map((asked) =>
    asked.round < firstRound ? null : absenceIn(before.settings, team, asked),
  )
  const absences = given.filter((absence) => absence !== null)
  return ok({
    tournament: withTeam(entered.tournament, { ...team, id, pairingNumber, firstRound, roster, absences }),
    id,
    leftBehind: team.absences.flatMap((asked, at) => lostBye(team, asked, given[at] ?? null)),
  })
}

/** A team follows its players in the list. With `own` ids, they are back in the tournament that gave those out. */
export function enterTravellers(
  before: Tournament,
  travellers: readonly Traveller[],
  ids: 'new' | 'own',
): Outcome<{ tournament: Tournament; newcomers: Newcomer[] }, Refusal> {
  const newcomers = new Map<ParticipantId, Newcomer>()
  let tournament = before
  for (const traveller of travellers) {
    const entrant = traveller.player ?? traveller.team
    if (!entrant) continue
    const start = ids === 'own' ? { ...tournament, nextId: Number(entrant.id.slice(1)) } : tournament
    const rosterOf = ({ roster }: Team): PlayerId[] =>
      roster.flatMap((id) => (newcomers.get(id)?.id as PlayerId | undefined) ?? [])
    const entered =
      'roster' in entrant ? enterTeam(start, entrant, rosterOf(entrant)) : enterPlayer(start, entrant, traveller)
    if (!entered.ok) return entered
    tournament = { ...entered.value.tournament, nextId: Math.max(before.nextId, entered.value.tournament.nextId) }
    if (tournament.players.length > MAX_PLAYERS) return fail({ code: 'too-many-players', limit: MAX_PLAYERS })
    newcomers.set(entrant.id, { id: entered.value.id, leftBehind: entered.value.leftBehind })
  }
  return ok({ tournament, newcomers: [...newcomers.values()] })
}
