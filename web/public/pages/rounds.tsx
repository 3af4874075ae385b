import { For, type JSX, Show } from 'solid-js'
import { byName } from '../../../core/alphabet'
import type { PublicRound } from '../../../core/public/model'
import { currentRound, publishedRound, publishedRounds } from '../../../core/public/progress'
import { hasFixedSchedule } from '../../../core/systems/traits'
import { EmbedFrame, EventFrame } from '../frame/EventFrame'
import { NewerRound, NotThere, RoundChange, toCurrentRound } from '../frame/OtherRound'
import { type Choice, Choices, Empty } from '../frame/parts'
import { ProvisionalLink, ProvisionalSheet } from '../pairings/Provisional'
import { RoundSheet } from '../pairings/RoundSheet'
import { FindPlayer, FollowedPlayers } from '../players/Follow'
import { PlayerTable } from '../players/PlayerTable'
import { type Rendered, renderHtml } from '../render'
import { useVisit, type Visit } from '../visit'
import { dotted, startOf } from '../wording'
import { type PublicPage, ROUND } from './page'

interface PairingsProps {
  round: PublicRound
  byName: boolean
  /** On a page whose address names no round, so that the other order follows the event too. */
  following?: boolean
}

function Pairings(props: PairingsProps): JSX.Element {
  const { event, text, links } = useVisit()
  const rounds = (): Choice[] =>
    publishedRounds(event).map(({ number }) => ({
      label: String(number),
      name: text.round({ round: number }),
      href: props.byName ? links.names(number) : links.round(number),
      current: number === props.round.number,
    }))
  const orders = (): Choice[] => [
    {
      label: text.byBoard,
      href: props.following ? links.home : links.round(props.round.number),
      current: !props.byName,
    },
    {
      label: text.byName,
      href: props.following ? links.byName : links.names(props.round.number),
      current: props.byName,
    },
  ]
  return (
    <>
      <Show when={rounds().length > 1}>
        <Choices class="pills" label={text.rounds} choices={rounds()} />
      </Show>
      <RoundSheet
        round={props.round}
        byName={props.byName}
        actions={<Choices class="pills" label={text.order} choices={orders()} />}
      />
    </>
  )
}

function BeforeRoundOne(): JSX.Element {
  const { event, text, language } = useVisit()
  const start = startOf(event, 1, language)
  return (
    <>
      <Empty
        title={text.noPairings}
        hint={dotted(start && `${text.round({ round: 1 })}: ${start}`, text.appearsHere)}
      />
      <Show when={event.players.length > 0}>
        <PlayerTable players={byName(event.players, language)} />
      </Show>
    </>
  )
}

function Home(props: { byName: boolean }): JSX.Element {
  const { event, text } = useVisit()
  return (
    <EventFrame section="pairings" title={props.byName ? text.byName : undefined}>
      <RoundChange />
      <FollowedPlayers />
      <FindPlayer />
      <ProvisionalLink />
      <Show when={currentRound(event)} keyed fallback={<BeforeRoundOne />}>
        {(round) => <Pairings round={round} byName={props.byName} following />}
      </Show>
    </EventFrame>
  )
}

function NotPublished(props: { number: number; addressOf: (round: number) => string }): JSX.Element {
  const visit = useVisit()
  const { event, text } = visit
  return (
    <Show
      when={event.provisional?.round === props.number && event.provisional}
      keyed
      fallback={
        <NotThere
          title={text.roundNotOut({ round: props.number })}
          round={props.number}
          awaited
          instead={[toCurrentRound(visit, props.addressOf)]}
        />
      }
    >
      {(provisional) => <ProvisionalSheet provisional={provisional} />}
    </Show>
  )
}

/** A round that is still to come answers 404, yet its page stays live and fills itself on publication. */
function renderRound(visit: Visit, names: boolean): Rendered {
  const { event, text, language, links } = visit
  const number = Number(visit.params.round)
  const addressOf = names ? links.names : links.round
  const round = publishedRound(event, number)
  const view = (): JSX.Element => (
    <EventFrame
      section="pairings"
      title={names ? text.roundByName({ round: number }) : text.round({ round: number })}
      description={dotted(
        text.pairings,
        number <= event.settings.roundCount && text.roundOf({ round: number, count: event.settings.roundCount }),
        startOf(event, number, language),
      )}
    >
      <NewerRound shown={number} addressOf={addressOf} />
      <FollowedPlayers />
      <FindPlayer />
      <Show when={round} keyed fallback={<NotPublished number={number} addressOf={addressOf} />}>
        {(published) => <Pairings round={published} byName={names} />}
      </Show>
    </EventFrame>
  )
  return renderHtml(visit, view, round || event.provisional?.round === number ? 200 : 404)
}

function Schedule(): JSX.Element {
  const { event, text } = useVisit()
  return (
    <EventFrame section="schedule" title={text.schedule}>
      <For each={publishedRounds(event)} fallback={<Empty title={text.noPairings} hint={text.appearsHere} />}>
        {(round) => <RoundSheet round={round} />}
      </For>
    </EventFrame>
  )
}

function EmbeddedPairings(): JSX.Element {
  const { event, text } = useVisit()
  return (
    <EmbedFrame title={text.pairings}>
      <RoundChange />
      <Show when={currentRound(event)} keyed fallback={<Empty title={text.noPairings} />}>
        {(round) => <RoundSheet round={round} />}
      </Show>
    </EmbedFrame>
  )
}

export const roundPages: PublicPage[] = [
  { path: '', render: (visit) => renderHtml(visit, () => <Home byName={false} />) },
  { path: '/by-name', render: (visit) => renderHtml(visit, () => <Home byName />) },
  { path: `/rounds/${ROUND}`, render: (visit) => renderRound(visit, false) },
  { path: `/rounds/${ROUND}/names`, render: (visit) => renderRound(visit, true) },
  {
    path: '/schedule',
    render: (visit) => (hasFixedSchedule(visit.event.settings) ? renderHtml(visit, Schedule) : null),
  },
  { path: '/embed/pairings', embeddable: true, render: (visit) => renderHtml(visit, EmbeddedPairings) },
]
