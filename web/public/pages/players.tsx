import { type JSX, Show } from 'solid-js'
import { publishedRounds, standingsRounds } from '../../../core/public/progress'
import { byName } from '../../../core/public/sheet'
import { nameMatcher } from '../../../core/search'
import type { Player } from '../../../core/tournament/model'
import { isRoundRobin } from '../../../core/tournament/systems'
import { EventFrame } from '../frame/EventFrame'
import { Empty } from '../frame/parts'
import { FindPlayer } from '../players/Follow'
import { NowCard, nowSentence } from '../players/NowCard'
import { PlayerSchedule } from '../players/PlayerSchedule'
import { PlayerTable } from '../players/PlayerTable'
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
        <h2>{text.playerCount(found.length)}</h2>
        <PlayerTable players={found} />
      </Show>
    </EventFrame>
  )
}

function PlayerPage(props: { player: Player }): JSX.Element {
  const visit = useVisit()
  const { event } = visit
  const afterRound = standingsRounds(event).at(-1) ?? 0
  const rounds = publishedRounds(event)
  // The card tells of the rounds that the standings cover, and the box above it of the present one.
  const needsSchedule = isRoundRobin(event.settings) || rounds.length > afterRound + 1
  return (
    <EventFrame section="players" title={props.player.name} description={nowSentence(visit, props.player)}>
      <NowCard player={props.player} />
      <Show when={needsSchedule && rounds.length > 0}>
        <PlayerSchedule player={props.player} rounds={rounds} />
      </Show>
    </EventFrame>
  )
}

function withPlayer(render: (visit: Visit, player: Player) => Rendered): PublicPage['render'] {
  return (visit) => {
    const player = visit.event.players.find(({ id }) => id === visit.params.player)
    return player ? render(visit, player) : null
  }
}

/** What the search box filters on the phone itself. */
const renderNames = ({ event, language }: Visit): Rendered =>
  renderJson(byName(event.players, language).map(({ id, name, club, federation }) => [id, name, club || federation]))

export const playerPages: PublicPage[] = [
  { path: '/players', query: ['q'], render: (visit) => renderHtml(visit, Players) },
  {
    path: `/players/${PLAYER}`,
    render: withPlayer((visit, player) => renderHtml(visit, () => <PlayerPage player={player} />)),
  },
  {
    path: `/players/${PLAYER}/now`,
    render: withPlayer((visit, player) => renderFragment(visit, () => <NowCard player={player} />)),
  },
  { path: '/names', render: renderNames },
]
