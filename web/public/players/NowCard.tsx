import { type JSX, Show } from 'solid-js'
import type { Player } from '../../../core/model'
import type { PublicRound } from '../../../core/public/model'
import { currentRound, publishedRound, publishedRounds } from '../../../core/public/progress'
import { publicSheet } from '../../../core/public/sheet'
import { withheldMark } from '../../../core/public/withheld'
import { isTeamEvent } from '../../../core/systems/traits'
import { hasWithdrawnFrom, type Place, placeIn } from '../../../core/views/round-sheet'
import { WhyLink } from '../explain/WhyLink'
import { PlayerName } from '../frame/PlayerName'
import { toRowOf } from '../links'
import { isLarge } from '../long-tables/address'
import { ProvisionalPlace } from '../pairings/Provisional'
import { Withdrawn } from '../pairings/Withdrawn'
import { useSite, useVisit, type Visit } from '../visit'
import { dotted, outcomeOf, placeSentence, startOf, teamRoundOf } from '../wording'
import { FollowButton } from './Follow'

interface PlayerRound {
  player: Player
  round: PublicRound
}

const placeOf = ({ event }: Visit, { player, round }: PlayerRound): Place | undefined =>
  placeIn(event, round, player.id)

/** Where the player is now, in one line, as a link preview shows it. */
export function nowSentence(visit: Visit, player: Player): string | undefined {
  const round = currentRound(visit.event)
  if (!round) return undefined
  const place = placeOf(visit, { player, round })
  const { event, language } = visit
  const detail = outcomeOf(place, language) || startOf(event, round.number, language)
  return dotted(placeSentence(round.number, place, language), detail)
}

export function BoardSquare(props: { place: Place | undefined }): JSX.Element {
  const { text } = useSite()
  return (
    <Show when={props.place?.kind === 'board' && props.place} keyed>
      {({ colour, row }) => (
        <div class="now-board" data-colour={colour} aria-hidden="true">
          <small>{text.board}</small>
          {row.label}
        </div>
      )}
    </Show>
  )
}

function ThisRound(props: PlayerRound): JSX.Element {
  const visit = useVisit()
  const { event, language, text, links } = visit
  const place = (): Place | undefined => placeOf(visit, props)
  return (
    <div class="now-round">
      <BoardSquare place={place()} />
      <div>
        <p class="now-sentence">{placeSentence(props.round.number, place(), language)}</p>
        <Withdrawn when={hasWithdrawnFrom(place())} />
        <p>{isTeamEvent(event.settings) && teamRoundOf(publicSheet(event, props.round), props.player, language)}</p>
        <p class="muted">{startOf(event, props.round.number, language)}</p>
        <p class="now-outcome">{outcomeOf(place(), language)}</p>
        <WhyLink round={props.round} player={props.player.id} />
        <Show when={isLarge(event) && place()?.kind === 'board'}>
          <p class="screen-only">
            <a class="why-link" href={toRowOf(links.round(props.round.number), props.player.id)}>
              {text.parts.inPairings}
            </a>
          </p>
        </Show>
      </div>
    </div>
  )
}

function NearbyRound(props: { player: Player; number: number }): JSX.Element {
  const visit = useVisit()
  const { event, language } = visit
  function line(round: PublicRound): string {
    const place = placeOf(visit, { player: props.player, round })
    return dotted(placeSentence(round.number, place, language), outcomeOf(place, language))
  }
  return (
    <Show when={publishedRound(event, props.number)} keyed>
      {(round) => <p class="muted small">{line(round)}</p>}
    </Show>
  )
}

/** Which board, which colour, against whom, when. The round before is there so that its result can be checked. */
export function NowCard(props: { player: Player }): JSX.Element {
  const { event, text, revision, links, around, params } = useVisit()
  const label = around?.sections.find(({ slug }) => slug === params.slug)?.label
  return (
    <article
      class="card now"
      aria-label={props.player.name}
      data-in={links.home}
      data-revision={revision}
      data-rounds={publishedRounds(event).length}
      data-withheld={withheldMark(event)}
    >
      <div class="section-heading">
        <h2>
          <PlayerName player={props.player} titled /> {label && <b class="badge section-label">{label}</b>}
        </h2>
        <FollowButton id={props.player.id} />
      </div>
      <ProvisionalPlace player={props.player} />
      <Show when={currentRound(event)} keyed fallback={<p class="muted">{text.noPairings}</p>}>
        {(round) => (
          <>
            <ThisRound player={props.player} round={round} />
            <NearbyRound player={props.player} number={round.number - 1} />
            <NearbyRound player={props.player} number={round.number + 1} />
          </>
        )}
      </Show>
    </article>
  )
}
