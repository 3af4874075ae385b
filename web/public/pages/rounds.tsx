import { For, type JSX, type ParentProps, Show } from 'solid-js'
import { opensOnInformation } from '../../../core/public/information'
import type { PublicRound } from '../../../core/public/model'
import { currentRound, publishedRound, publishedRounds } from '../../../core/public/progress'
import { provisionalSheet } from '../../../core/public/sheet'
import { hasFixedSchedule } from '../../../core/systems/traits'
import { EmbedFrame, EventFrame } from '../frame/EventFrame'
import { NewerRound, NotThere, RoundChange, toCurrentRound } from '../frame/OtherRound'
import { type Choice, Choices, Empty } from '../frame/parts'
import { PART_QUERY } from '../long-tables/address'
import type { Parted } from '../long-tables/cut'
import { PartLinks } from '../long-tables/PartLinks'
import { renderInParts, type Served } from '../long-tables/render'
import { type LongRound, roundByBoard, roundByName, roundOfSchedule, tableByBoard } from '../pairings/long-round'
import { ProvisionalLink, ProvisionalSheet } from '../pairings/Provisional'
import { RoundRows, RoundSheet } from '../pairings/RoundSheet'
import { Entrants, entrantList } from '../players/Entrants'
import { FindPlayer, FollowedPlayers } from '../players/Follow'
import { renderHtml } from '../render'
import { useVisit, type Visit } from '../visit'
import { dotted, startOf } from '../wording'
import { renderInformation } from './information'
import { type PublicPage, ROUND } from './page'

interface PairingsProps {
  table: LongRound
  parted: Parted
  byName: boolean
  /** On a page whose address names no round, so that the other order follows the event too. */
  following?: boolean
}

function Pairings(props: PairingsProps): JSX.Element {
  const { event, text, links } = useVisit()
  const round = (): PublicRound => props.table.round
  const rounds = (): Choice[] =>
    publishedRounds(event).map(({ number }) => ({
      label: String(number),
      name: text.round({ round: number }),
      href: props.byName ? links.names(number) : links.round(number),
      current: number === round().number,
    }))
  const orders = (): Choice[] => [
    {
      label: text.byBoard,
      href: props.following ? links.home : links.round(round().number),
      current: !props.byName,
    },
    {
      label: text.byName,
      href: props.following ? links.byName : links.names(round().number),
      current: props.byName,
    },
  ]
  return (
    <>
      <Show when={rounds().length > 1}>
        <Choices class="pills" label={text.rounds} choices={rounds()} />
      </Show>
      <RoundSheet
        round={round()}
        byName={props.byName}
        actions={<Choices class="pills" label={text.order} choices={orders()} />}
      >
        <PartLinks of={props.parted}>
          <RoundRows of={props.table} part={props.parted.part} />
        </PartLinks>
      </RoundSheet>
    </>
  )
}

const longRound = (visit: Visit, round: PublicRound, names: boolean): LongRound =>
  (names ? roundByName : roundByBoard)(visit, round)

function Home(props: ParentProps<{ byName: boolean }>): JSX.Element {
  const { text } = useVisit()
  return (
    <EventFrame section="pairings" title={props.byName ? text.byName : undefined}>
      <RoundChange />
      <FollowedPlayers />
      <FindPlayer />
      <ProvisionalLink />
      {props.children}
    </EventFrame>
  )
}

function renderBeforeRoundOne(visit: Visit, names: boolean): Served {
  const { event, text, language, links } = visit
  const start = startOf(event, 1, language)
  const entrants = entrantList(visit, names)
  return renderInParts(visit, [entrants.teams, entrants.players], (parted) => (
    <Home byName={names}>
      <Empty
        title={text.noPairings}
        hint={dotted(start && `${text.round({ round: 1 })}: ${start}`, text.appearsHere)}
      />
      <Show when={event.players.length + event.teams.length > 0}>
        <Entrants
          of={entrants}
          parted={parted}
          byRank={opensOnInformation(event) ? links.players : links.home}
          byName={links.byName}
        />
      </Show>
    </Home>
  ))
}

function renderHome(visit: Visit, names: boolean): Served {
  if (!names && opensOnInformation(visit.event)) return renderInformation(visit, { isHome: true })
  const round = currentRound(visit.event)
  if (!round) return renderBeforeRoundOne(visit, names)
  const table = longRound(visit, round, names)
  return renderInParts(visit, [table], (parted) => (
    <Home byName={names}>
      <Pairings table={table} parted={parted} byName={names} following />
    </Home>
  ))
}

/** A round that is still to come answers 404, yet its page stays live and fills itself on publication. */
function renderRound(visit: Visit, names: boolean): Served {
  const { event, text, language, links } = visit
  const number = Number(visit.params.round)
  const addressOf = names ? links.names : links.round
  const Frame = (props: ParentProps): JSX.Element => (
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
      {props.children}
    </EventFrame>
  )
  const round = publishedRound(event, number)
  if (round) {
    const table = longRound(visit, round, names)
    return renderInParts(visit, [table], (parted) => (
      <Frame>
        <Pairings table={table} parted={parted} byName={names} />
      </Frame>
    ))
  }
  const announced = provisionalSheet(event)
  if (announced?.round.number === number) {
    const table = tableByBoard(visit, announced)
    return renderInParts(visit, [table], (parted) => (
      <Frame>
        <ProvisionalSheet of={table} parted={parted} />
      </Frame>
    ))
  }
  const notPublished = (): JSX.Element => (
    <Frame>
      <NotThere
        title={text.roundNotOut({ round: number })}
        round={number}
        awaited
        instead={[toCurrentRound(visit, addressOf)]}
      />
    </Frame>
  )
  return renderHtml(visit, notPublished, 404)
}

function renderSchedule(visit: Visit): Served | null {
  const { event, text } = visit
  if (!hasFixedSchedule(event.settings)) return null
  const tables = publishedRounds(event).map((round) => roundOfSchedule(visit, round))
  return renderInParts(visit, tables, (parted) => (
    <EventFrame section="schedule" title={text.schedule}>
      <Show when={parted.parts.length > 1}>
        <FindPlayer />
      </Show>
      <PartLinks of={parted}>
        <For
          each={tables.filter((table) => parted.part.has(table))}
          fallback={<Empty title={text.noPairings} hint={text.appearsHere} />}
        >
          {(table) => (
            <RoundSheet round={table.round}>
              <RoundRows of={table} part={parted.part} />
            </RoundSheet>
          )}
        </For>
      </PartLinks>
    </EventFrame>
  ))
}

function renderEmbedded(visit: Visit): Served {
  const { event, text } = visit
  const round = currentRound(event)
  const tables = round ? [roundByBoard(visit, round)] : []
  return renderInParts(visit, tables, (parted) => (
    <EmbedFrame title={text.pairings}>
      <RoundChange />
      <For each={tables} fallback={<Empty title={text.noPairings} />}>
        {(table) => (
          <RoundSheet round={table.round}>
            <PartLinks of={parted} embedded>
              <RoundRows of={table} part={parted.part} />
            </PartLinks>
          </RoundSheet>
        )}
      </For>
    </EmbedFrame>
  ))
}

const query = PART_QUERY

export const roundPages: PublicPage[] = [
  { path: '', query, render: (visit) => renderHome(visit, false) },
  { path: '/by-name', query, render: (visit) => renderHome(visit, true) },
  { path: `/rounds/${ROUND}`, query, render: (visit) => renderRound(visit, false) },
  { path: `/rounds/${ROUND}/names`, query, render: (visit) => renderRound(visit, true) },
  { path: '/schedule', query, render: renderSchedule },
  { path: '/embed/pairings', query, embeddable: true, render: renderEmbedded },
]
