import { For, type JSX, Show } from 'solid-js'
import { byName } from '../../../core/alphabet'
import type { Player, PlayerId, Team } from '../../../core/model'
import { byStartingRank } from '../../../core/public/starting-rank'
import { isTeamEvent } from '../../../core/systems/traits'
import { anyRated } from '../../../core/tournament/ratings'
import { teamRatings, teamsInOrder } from '../../../core/tournament/teams'
import { Choices } from '../frame/parts'
import { type LongTable, type Parted, rowsIn, type Span } from '../long-tables/cut'
import { linesOf, tableByName } from '../long-tables/names'
import { PartLinks } from '../long-tables/PartLinks'
import { useVisit, type Visit } from '../visit'
import { PlayerTable } from './PlayerTable'

export interface EntrantList {
  readonly teams: LongTable & { readonly rows: readonly Team[] }
  readonly players: LongTable & { readonly rows: readonly Player[] }
  /** Empty where players have no starting rank: in a team event, and while nobody has a number or a rating. */
  readonly ranks: ReadonlyMap<PlayerId, number>
  /** Whether there is a starting rank to order by, of players or of teams. */
  readonly isRanked: boolean
  readonly isNumbered: boolean
  readonly isByName: boolean
}

/** By starting rank, unless that is not wanted or there is none. Then it goes by name. */
export function entrantList({ event, text, language }: Visit, wantsNames: boolean): EntrantList {
  const inTeams = isTeamEvent(event.settings)
  const isNumbered = (inTeams ? event.teams : event.players).some(({ pairingNumber }) => pairingNumber !== null)
  const isRanked = inTeams ? event.teams.length > 0 : isNumbered || anyRated(event.players, event.settings.rating)
  const isByName = wantsNames || !isRanked
  const ranked = isRanked && !inTeams ? byStartingRank(event) : []
  const tableOf = <Row extends Player | Team>(rows: Row[], subject: string): LongTable & { rows: Row[] } => ({
    rows,
    rowCount: rows.length,
    nameOf: (span) => ({ subject, range: linesOf(span) }),
    whoIsIn: (row) => rows.slice(row, row + 1).map(({ id }) => id),
  })
  const named = isByName || inTeams ? byName(event.players, language) : undefined
  return {
    teams: tableOf(inTeams && !isByName ? teamsInOrder(event) : [], text.teams),
    players: named ? { ...tableByName(named, language), rows: named } : tableOf(ranked, text.players),
    ranks: new Map(ranked.map(({ id, pairingNumber }, index) => [id, pairingNumber ?? index + 1])),
    isRanked,
    isNumbered,
    isByName,
  }
}

function TeamTable(props: { teams: readonly Team[]; span: Span | undefined }): JSX.Element {
  const { event, text, links } = useVisit()
  const ratings = anyRated(event.players, event.settings.rating) ? teamRatings(event) : undefined
  return (
    <div class="table-frame">
      <table class="table sheet">
        <thead>
          <tr>
            <th scope="col" class="slim numeric">
              <abbr title={text.startingRank}>#</abbr>
            </th>
            <th scope="col">{text.team}</th>
            <Show when={ratings}>
              <th scope="col" class="slim numeric">
                {text.rating}
              </th>
            </Show>
          </tr>
        </thead>
        <tbody>
          <For each={rowsIn(props.teams, props.span)}>
            {(team) => (
              <tr data-player={team.roster.join(' ')} id={team.id}>
                <td class="slim numeric muted">{team.pairingNumber ?? props.teams.indexOf(team) + 1}</td>
                <th scope="row">
                  <a class="name" href={links.player(team.id)}>
                    {team.name}
                  </a>
                </th>
                {ratings && <td class="slim numeric">{Math.round(ratings.get(team.id) ?? 0)}</td>}
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  )
}

interface EntrantsProps {
  of: EntrantList
  parted: Parted
  /** The addresses of this list in its two orders. */
  byRank: string
  byName: string
}

export function Entrants(props: EntrantsProps): JSX.Element {
  const { event, text } = useVisit()
  const teamSpan = (): Span | undefined => props.parted.part.get(props.of.teams)
  const players = (): Player[] => rowsIn(props.of.players.rows, props.parted.part.get(props.of.players))
  return (
    <>
      <div class="section-heading entrants-heading">
        <h2>{text.playerCount({ count: event.players.length })}</h2>
        <Show when={props.of.isRanked}>
          <Choices
            class="pills"
            label={text.order}
            choices={[
              { label: text.byRank, href: props.byRank, current: !props.of.isByName },
              { label: text.byName, href: props.byName, current: props.of.isByName },
            ]}
          />
        </Show>
      </div>
      <PartLinks of={props.parted}>
        <Show when={rowsIn(props.of.teams.rows, teamSpan()).length > 0}>
          <TeamTable teams={props.of.teams.rows} span={teamSpan()} />
        </Show>
        <Show when={players().length > 0}>
          <PlayerTable players={players()} among={event.players} ranks={props.of.ranks} />
        </Show>
      </PartLinks>
      <Show when={props.of.isRanked && !props.of.isNumbered}>
        <p class="muted small">{text.rankMayChange}</p>
      </Show>
    </>
  )
}
