import { For, type JSX, Show } from 'solid-js'
import { currentRound, standingsRounds } from '../../../core/public/progress'
import { useVisit, type Visit } from '../visit'
import { Empty } from './parts'

/** A page that a reader is pointed to. */
export interface Signpost {
  readonly label: string
  readonly href: string
}

/** Where a page has its counterpart for another round. */
type AddressOf = (round: number) => string

/** To the round in play, if any is published. */
export function toCurrentRound({ event, text }: Visit, addressOf: AddressOf): Signpost | undefined {
  const round = currentRound(event)
  return round && { label: text.goToRound({ round: round.number }), href: addressOf(round.number) }
}

/** The outer element is always there, so that a screen reader announces the news and a live update moves nothing else. */
function News(props: { news: string | false; to: Signpost | undefined }): JSX.Element {
  return (
    <div class="round-news screen-only" role="status">
      <Show when={props.news ? props.to : undefined} keyed>
        {({ label, href }) => (
          <p class="notice" data-tone="info">
            <b>{props.news}</b> <a href={href}>{label}</a>
          </p>
        )}
      </Show>
    </div>
  )
}

/** For a page that names its round in the address, and so stays on it when play moves on. */
export function NewerRound(props: { shown: number; addressOf: AddressOf }): JSX.Element {
  const visit = useVisit()
  const current = currentRound(visit.event)?.number ?? 0
  return (
    <News
      news={current > props.shown && visit.text.roundIsOut({ round: current })}
      to={toCurrentRound(visit, props.addressOf)}
    />
  )
}

/** For a page that follows the event. The script shows it when a live update has brought another round. */
export function RoundChange(): JSX.Element {
  const { event, text } = useVisit()
  const round = currentRound(event)?.number
  return (
    <div class="round-change screen-only" role="status" data-round-in-play={round}>
      <Show when={round} keyed>
        {(number) => (
          <p class="notice" data-tone="info">
            <b>{text.nowShowing({ round: number })}</b>
          </p>
        )}
      </Show>
    </div>
  )
}

/** Points from standings that an address asks for to the latest, which `href` shows. */
export function NewerStandings(props: { asked: number | undefined; href: string }): JSX.Element {
  const { event, text } = useVisit()
  const published = standingsRounds(event)
  const latest = published.at(-1)
  function news(): string | false {
    if (!props.asked || !latest || props.asked === latest) return false
    return published.includes(props.asked) ? text.newerStandings : text.standingsNotOut({ round: props.asked })
  }
  return (
    <News news={news()} to={latest ? { label: text.standingsAfter({ round: latest }), href: props.href } : undefined} />
  )
}

interface NotThereProps {
  title: string
  /** The round that the address names, if it does. */
  round?: number
  /** Whether publishing may still fill the page. */
  awaited: boolean
  instead: readonly (Signpost | undefined)[]
}

/** In the place of something that is not published: says so, and leads to what is. */
export function NotThere(props: NotThereProps): JSX.Element {
  const { event, text } = useVisit()
  const { roundCount } = event.settings
  const wording = (): { title: string; hint?: string } =>
    props.round !== undefined && props.round > roundCount
      ? { title: text.noSuchRound({ round: props.round }), hint: text.hasRounds({ count: roundCount }) }
      : { title: props.title, hint: props.awaited ? text.appearsHere : undefined }
  return (
    <Empty {...wording()}>
      <p class="signposts">
        <For each={props.instead.filter((signpost) => signpost !== undefined)}>
          {({ label, href }) => (
            <a class="button" href={href}>
              {label}
            </a>
          )}
        </For>
      </p>
    </Empty>
  )
}
