import { type JSX, Show } from 'solid-js'
import { byName } from '../../../core/alphabet'
import type { ParticipantId, Player, PlayerId } from '../../../core/model'
import { currentRound, publishedRounds } from '../../../core/public/progress'
import { publicSheet } from '../../../core/public/sheet'
import { nameMatcher } from '../../../core/search'
import { hasFixedSchedule, isTeamEvent } from '../../../core/systems/traits'
import { rosterOf } from '../../../core/tournament/teams'
import { playersById } from '../../../core/tournament/update'
import type { ListedName } from '../../../schema/contracts/public'
import { EventFrame } from '../frame/EventFrame'
import { NewerStandings } from '../frame/OtherRound'
import { Empty } from '../frame/parts'
import { PART_QUERY } from '../long-tables/address'
import { type LongTable, rowsIn } from '../long-tables/cut'
import { linesOf, tableByName } from '../long-tables/names'
import { PartLinks } from '../long-tables/PartLinks'
import { renderInParts, type Served } from '../long-tables/render'
import { Entrants, entrantList } from '../players/Entrants'
import { FindPlayer } from '../players/Follow'
import { NowCard, nowSentence } from '../players/NowCard'
import { PlayerSchedule } from '../players/PlayerSchedule'
import { PlayerTable } from '../players/PlayerTable'
import { Card, publicCard, TeamLinks } from '../players/Record'
import { renderFragment, renderJson } from '../render'
import { useVisit, type Visit } from '../visit'
import { PLAYER, type PublicPage } from './page'

/** The number of each player's board in the round in play, by which a search finds them too. */
function boardsNow({ event }: Visit): (id: PlayerId) => string | undefined {
  const round = currentRound(event)
  const sheet = round && publicSheet(event, round)
  return (id) => {
    const place = sheet?.places.get(id)
    return place?.kind === 'board' ? place.row.label : undefined
  }
}

function renderEntrants(visit: Visit, names: boolean): Served {
  const { event, text, links } = visit
  const entrants = entrantList(visit, names)
  return renderInParts(visit, [entrants.teams, entrants.players], (parted) => (
    <EventFrame section="players" title={text.players}>
      <FindPlayer />
      <Show when={event.players.length + event.teams.length > 0} fallback={<Empty title={text.noPlayers} />}>
        <Entrants of={entrants} parted={parted} byRank={links.players} byName={links.playersByName} />
      </Show>
    </EventFrame>
  ))
}

function renderPlayers(visit: Visit): Served {
  const { event, text, language, url } = visit
  const query = url.searchParams.get('q')
  if (!query) return renderEntrants(visit, false)
  const matches = nameMatcher(query)
  const boardOf = boardsNow(visit)
  const found = byName(
    event.players.filter(({ id, name, club }) => boardOf(id) === query || matches(`${name} ${club}`)),
    language,
  )
  const table = tableByName(found, language)
  return renderInParts(visit, [table], (parted) => (
    <EventFrame section="players" title={text.players}>
      <FindPlayer />
      <Show when={found.length > 0} fallback={<Empty title={text.nobodyFound} />}>
        <h2>{text.playerCount({ count: found.length })}</h2>
        <PartLinks of={parted}>
          <PlayerTable players={rowsIn(found, parted.part.get(table))} among={found} />
        </PartLinks>
      </Show>
    </EventFrame>
  ))
}

function NewerCard(props: { id: ParticipantId }): JSX.Element {
  const { url, links } = useVisit()
  const asked = url.searchParams.get('round') ?? ''
  return <NewerStandings asked={/^\d+$/.test(asked) ? Number(asked) : undefined} href={links.player(props.id)} />
}

function renderPlayer(visit: Visit, player: Player): Served {
  const { event } = visit
  const card = publicCard(visit, player.id)
  const rounds = publishedRounds(event)
  // The card tells of the rounds that the standings cover, and the box above it of the present one.
  const needsSchedule =
    hasFixedSchedule(event.settings) || isTeamEvent(event.settings) || rounds.length > card.afterRound + 1
  return renderInParts(visit, [card.games, card.workings], (parted) => (
    <EventFrame section="players" title={player.name} description={nowSentence(visit, player)}>
      <NewerCard id={player.id} />
      <NowCard player={player} />
      <TeamLinks player={player.id} />
      <PartLinks of={parted}>
        <Show when={needsSchedule && rounds.length > 0 && parted.part.has(card.games)}>
          <PlayerSchedule player={player} rounds={rounds} />
        </Show>
        <Card of={card} part={parted.part} />
      </PartLinks>
    </EventFrame>
  ))
}

/** The standings of a team event lead here. */
function renderTeam(visit: Visit): Served | null {
  const { event, params, text } = visit
  const team = event.teams.find(({ id }) => id === params.team)
  if (!team) return null
  const players = rosterOf(team, playersById(event))
  const roster: LongTable = {
    rowCount: players.length,
    nameOf: (span) => ({ subject: text.players, range: linesOf(span) }),
  }
  const card = publicCard(visit, team.id)
  return renderInParts(visit, [roster, card.games, card.workings], (parted) => (
    <EventFrame section="players" title={team.name}>
      <NewerCard id={team.id} />
      <h2>{team.name}</h2>
      <PartLinks of={parted}>
        <Show when={parted.part.has(roster)}>
          <PlayerTable players={rowsIn(players, parted.part.get(roster))} among={players} />
        </Show>
        <Card of={card} part={parted.part} />
      </PartLinks>
    </EventFrame>
  ))
}

function withPlayer(render: (visit: Visit, player: Player) => Served): PublicPage['render'] {
  return (visit) => {
    const player = visit.event.players.find(({ id }) => id === visit.params.player)
    return player ? render(visit, player) : null
  }
}

/** What the search box filters on the phone itself. */
function renderNames(visit: Visit): Served {
  const boardOf = boardsNow(visit)
  const listed = ({ id, name, club, federation }: Player): ListedName => [
    id,
    name,
    club || federation,
    boardOf(id) ?? '',
  ]
  return renderJson(byName(visit.event.players, visit.language).map(listed))
}

export const playerPages: PublicPage[] = [
  { path: '/players', query: ['q', ...PART_QUERY], render: renderPlayers },
  { path: '/players/by-name', query: PART_QUERY, render: (visit) => renderEntrants(visit, true) },
  { path: `/players/${PLAYER}`, query: ['round', ...PART_QUERY], render: withPlayer(renderPlayer) },
  {
    path: `/players/${PLAYER}/now`,
    render: withPlayer((visit, player) => renderFragment(visit, () => <NowCard player={player} />)),
  },
  { path: '/players/:team{t[0-9]+}', query: ['round', ...PART_QUERY], render: renderTeam },
  { path: '/names', render: renderNames },
]
