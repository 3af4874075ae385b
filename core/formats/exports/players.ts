import { playerListText } from '#locales/player-list'
import type { Language } from '../../../locales/languages'
import type { Player, PlayerDetails, Tournament } from '../../model'
import { hasLeft } from '../../tournament/seating'
import { teamOfPlayer, teamsInOrder } from '../../tournament/teams'
import { type PlayerOrder, playerList } from '../../views/player-list'
import type { Cell, FileGrid, GridColumn } from '../grids'

/** Empty ones too, so that they can be filled in. IDs and dates are text, which a spreadsheet leaves as it is. */
const DETAILS = {
  name: 'name',
  title: 'text',
  fideRating: 'number',
  nationalRating: 'number',
  estimatedRating: 'number',
  club: 'name',
  federation: 'text',
  sex: 'text',
  birthDate: 'text',
  fideId: 'text',
  nationalId: 'text',
} satisfies Record<keyof PlayerDetails, GridColumn['kind']>

type Column = GridColumn & { value(player: Player): Cell }

/** In board order. Those without a team come first, since in a list an empty cell continues the team above. */
function byTeam(tournament: Tournament, players: readonly Player[]): Player[] {
  const rosters = teamsInOrder(tournament).flatMap(({ roster }) => roster)
  const places = new Map(rosters.map((id, at) => [id, at]))
  return players.toSorted((one, other) => (places.get(one.id) ?? -1) - (places.get(other.id) ?? -1))
}

/** The players with all their details, which the reader of entry lists reads back. */
export function playersGrids(
  tournament: Tournament,
  { language, order }: { readonly language: Language; readonly order?: PlayerOrder },
): FileGrid[] {
  const { headings, withdrawn } = playerListText[language]
  const listed = playerList(tournament, order ?? 'number', language)
  const hasTeams = tournament.teams.length > 0
  const players = hasTeams && !order ? byTeam(tournament, listed) : listed
  const team: Column = {
    heading: headings.team,
    kind: 'name',
    value: ({ id }) => teamOfPlayer(tournament, id)?.name ?? null,
  }
  const note: Column = { heading: headings.note, kind: 'text', value: (player) => (hasLeft(player) ? withdrawn : null) }
  const columns: Column[] = [
    { heading: headings.number, kind: 'number', value: (player) => player.pairingNumber },
    ...(hasTeams ? [team] : []),
    ...(Object.keys(DETAILS) as (keyof PlayerDetails)[]).map(
      (field): Column => ({ heading: headings[field], kind: DETAILS[field], value: (player) => player[field] || null }),
    ),
    ...(players.some(hasLeft) ? [note] : []),
  ]
  return [{ category: null, columns, rows: players.map((player) => columns.map(({ value }) => value(player))) }]
}

export interface LabelledSection {
  readonly label: string
  readonly tournament: Tournament
}

/** A festival's players in one list, with the Section column by which it can be dealt out again. */
export function sectionsGrids(sections: readonly LabelledSection[], language: Language): FileGrid[] {
  const grids = sections.flatMap(({ label, tournament }) =>
    playersGrids(tournament, { language }).map((grid) => ({ label, ...grid })),
  )
  const shared = new Map(grids.flatMap(({ columns }) => columns.map((column) => [column.heading, column])))
  const rows = grids.flatMap(({ label, columns, rows: own }) => {
    const places = [...shared.keys()].map((heading) => columns.findIndex((column) => column.heading === heading))
    return own.map((cells) => [label, ...places.map((at) => cells[at] ?? null)])
  })
  const section: GridColumn = { heading: playerListText[language].headings.section, kind: 'text' }
  return [{ category: null, columns: [section, ...shared.values()], rows }]
}
