import { For, type JSX, Show } from 'solid-js'
import { explanationsText } from '#locales/explanations'
import { whyText } from '#locales/why'
import type { Player } from '../../../core/model'
import { publicTopics } from '../../../core/public/explanations'
import type { PublicRound } from '../../../core/public/model'
import { publishedRound, publishedRounds } from '../../../core/public/progress'
import type { Topic } from '../../../core/systems/explaining/topics'
import { voiceOf } from '../../../core/systems/explaining/voice'
import { placeIn } from '../../../core/views/round-sheet'
import { TopicBody } from '../explain/Reasons'
import { hasExplanation } from '../explain/WhyLink'
import { EventFrame } from '../frame/EventFrame'
import { NewerRound, NotThere, toCurrentRound } from '../frame/OtherRound'
import { PlayerName } from '../frame/PlayerName'
import { type Choice, Choices, Empty } from '../frame/parts'
import { type Rendered, renderHtml } from '../render'
import { useVisit, type Visit } from '../visit'
import { placeSentence } from '../wording'
import { PLAYER, type PublicPage, ROUND } from './page'

interface WhyProps {
  player: Player
  round: PublicRound
  /** Null when the round has no public explanation. */
  topics: readonly Topic[] | null
}

/** A round without a public explanation has the player's board on their own page. */
function addressFor(visit: Visit, { id }: Player, number: number): string {
  const round = publishedRound(visit.event, number)
  return round && hasExplanation(visit, round, id) ? visit.links.why(id, number) : visit.links.player(id)
}

function Why(props: WhyProps): JSX.Element {
  const visit = useVisit()
  const { event, language, links, text } = visit
  const [own, words] = [whyText[language], explanationsText[language]]
  const place = () => placeIn(event, props.round, props.player.id)
  const opponent = (): Player | null => {
    const seat = place()
    return seat?.kind === 'board' ? seat.opponent : null
  }
  const rounds = (): Choice[] =>
    publishedRounds(event)
      .filter((round) => round === props.round || hasExplanation(visit, round, props.player.id))
      .map(({ number }) => ({
        label: String(number),
        name: text.round({ round: number }),
        href: links.why(props.player.id, number),
        current: number === props.round.number,
      }))
  const citesRules = (): boolean => props.topics?.some(({ reasons }) => reasons.some(({ rule }) => rule)) ?? false
  return (
    <EventFrame
      section="pairings"
      title={own.title({ name: props.player.name, round: props.round.number })}
      description={props.topics?.[0]?.reasons[0]?.text}
    >
      <NewerRound shown={props.round.number} addressOf={(round) => addressFor(visit, props.player, round)} />
      <div class="why stack">
        <div>
          <h2>
            <PlayerName player={props.player} titled />
          </h2>
          <p>{placeSentence(props.round.number, place(), language)}</p>
        </div>
        <Show when={rounds().length > 1}>
          <Choices class="pills" label={text.rounds} choices={rounds()} />
        </Show>
        <Show when={props.topics} fallback={<Empty title={own.notPublic} hint={own.notPublicHint} />}>
          <For each={props.topics} fallback={<Empty title={own.notPaired} />}>
            {(topic) => (
              <section class="card stack tight">
                <h3>{words.topics[topic.kind]}</h3>
                <TopicBody topic={topic} text={words} />
              </section>
            )}
          </For>
          <Show when={opponent()} keyed>
            {(other) => (
              <a href={links.why(other.id, props.round.number)}>
                {own.otherSide({ name: voiceOf(event, language).name(other.id) })}
              </a>
            )}
          </Show>
          <Show when={citesRules()}>
            <p class="muted small">{own.tapHint}</p>
          </Show>
        </Show>
      </div>
    </EventFrame>
  )
}

function renderNoRound(visit: Visit, player: Player, number: number): Rendered {
  const { language, links, text } = visit
  const instead = [
    toCurrentRound(visit, (round) => addressFor(visit, player, round)),
    { label: player.name, href: links.player(player.id) },
  ]
  const view = (): JSX.Element => (
    <EventFrame section="pairings" title={whyText[language].title({ name: player.name, round: number })}>
      <NotThere title={text.roundNotOut({ round: number })} round={number} awaited instead={instead} />
    </EventFrame>
  )
  return renderHtml(visit, view, 404)
}

function renderWhy(visit: Visit): Rendered | null {
  const { event, params, basis, language } = visit
  const player = event.players.find(({ id }) => id === params.player)
  const round = publishedRound(event, Number(params.round))
  if (!player) return null
  if (!round) return renderNoRound(visit, player, Number(params.round))
  const topics = basis ? publicTopics(basis, event, round, player.id, language) : null
  return renderHtml(visit, () => <Why player={player} round={round} topics={topics} />)
}

export const whyPages: PublicPage[] = [{ path: `/players/${PLAYER}/why/${ROUND}`, explains: true, render: renderWhy }]
