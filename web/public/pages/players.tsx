import { type JSX, Show } from 'solid-js'
import { byName } from '../../../core/alphabet'
import type { ParticipantId, Player } from '../../../core/model'
import { publishedRounds } from '../../../core/public/progress'
import { chosenTable } from '../../../core/public/table-choice'
import { nameMatcher } from '../../../core/search'
import { hasFixedSchedule, isTeamEvent } from '../../../core/systems/traits'
import type { ListedName } from '../../../schema/contracts/public'
import { EventFrame } from '../frame/EventFrame'
import { NewerStandings } from '../frame/OtherRound'
import { Empty } from '../frame/parts'
import { FindPlayer } from '../players/Follow'
import { NowCard, nowSentence } from '../players/NowCard'
import { PlayerSchedule } from '../players/PlayerSchedule'
import { PlayerTable } from '../players/PlayerTable'
import { Card } from '../players/Record'
import { type Rendered, renderFragment, renderHtml, renderJson } from '../render'
import { useVisit, type Visit } from '../visit'
import { PLAYER, type PublicPage } from './page'

function Players(): JSX.Element {
  const { event, text, language, url } = useVisit()
  const query = url.searchParams.get('q') ?? ''
  const matches = nameMatcher(query)
  const found = byName(event.players, language).filter((player) => matches(`${player.name} ${player.club}`))
  return (
    <EventFrame section="players" title={text.players}>
      <FindPlayer />
      <Show when={found.length > 0} fallback={<Empty title={query ? text.nobodyFound : text.noPlayers} />}>
        <h2>{text.playerCount({ count: found.length })}</h2>
        <PlayerTable players={found} />
      </Show>
    </EventFrame>
  )
}

/** The round that the card is drawn up after; 0 while no standings are published. */
const cardRound = ({ event, url }: Visit): number =>
  (chosenTable(event, url.searchParams.get('round'), null) ?? chosenTable(event, null, null))?.afterRound ?? 0

function NewerCard(props: { id: ParticipantId }): JSX.Element {
  const { url, links } = useVisit()
  const asked = url.searchParams.get('round') ?? ''
  return <NewerStandings asked={/^\d+$/.test(asked) ? Number(asked) : undefined} href={links.player(props.id)} />
}

function PlayerPage(props: { player: Player }): JSX.Element {
  const visit = useVisit()
  const { event } = visit
  const afterRound = cardRound(visit)
  const rounds = publishedRounds(event)
  // The card tells of the rounds that the standings cover, and the box above it of the present one.
  const needsSchedule =
    hasFixedSchedule(event.settings) || isTeamEvent(event.settings) || rounds.length > afterRound + 1
  return (
    <EventFrame section="players" title={props.player.name} description={nowSentence(visit, props.player)}>
      <NewerCard id={props.player.id} />
      <NowCard player={props.player} />
      <Show when={needsSchedule && rounds.length > 0}>
        <PlayerSchedule player={props.player} rounds={rounds} />
      </Show>
      <Show when={afterRound > 0}>
        <Card id={props.player.id} afterRound={afterRound} />
      </Show>
    </EventFrame>
  )
}

/** The standings of a team event lead here. */
function renderTeam(visit: Visit): Rendered | null {
  const team = visit.event.teams.find(({ id }) => id === visit.params.team)
  if (!team) return null
  const roster = team.roster.flatMap((id) => visit.event.players.find((player) => player.id === id) ?? [])
  return renderHtml(visit, () => (
    <EventFrame section="players" title={team.name}>
      <NewerCard id={team.id} />
      <h2>{team.name}</h2>
      <PlayerTable players={roster} />
      <Show when={cardRound(visit) > 0}>
        <Card id={team.id} afterRound={cardRound(visit)} />
      </Show>
    </EventFrame>
  ))
}

function withPlayer(render: (visit: Visit, player: Player) => Rendered): PublicPage['render'] {
  return (visit) => {
    const player = visit.event.players.find(({ id }) => id === visit.params.player)
    return player ? render(visit, player) : null
  }
}

/** What the search box filters on the phone itself. */
const renderNames = ({ event, language }: Visit): Rendered =>
  renderJson(
    byName(event.players, language).map(({ id, name, club, federation }): ListedName => [id, name, club || federation]),
  )

export const playerPages: PublicPage[] = [
  { path: '/players', query: ['q'], render: (visit) => renderHtml(visit, Players) },
  {
    path: `/players/${PLAYER}`,
    query: ['round'],
    render: withPlayer((visit, player) => renderHtml(visit, () => <PlayerPage player={player} />)),
  },
  {
    path: `/players/${PLAYER}/now`,
    render: withPlayer((visit, player) => renderFragment(visit, () => <NowCard player={player} />)),
  },
  { path: '/players/:team{t[0-9]+}', query: ['round'], render: renderTeam },
  { path: '/names', render: renderNames },
]
