import { useLocation } from '@solidjs/router'
import { createEffect, For, type JSX, Show } from 'solid-js'
import { dutchExplainText } from '#locales/dutch-explain'
import type { RankedPair } from '../../../../core/systems/dutch/engine/bracket'
import type { DutchPlayer } from '../../../../core/systems/dutch/engine/players'
import { allocationFacts, skippedFacts } from '../../../../core/systems/dutch/explain/colours'
import { dutchNotes } from '../../../../core/systems/dutch/explain/hindsight'
import { pastColoursOf } from '../../../../core/systems/dutch/explain/past-colours'
import { dutchStories } from '../../../../core/systems/dutch/explain/stories'
import { describeFact, dutchTopics } from '../../../../core/systems/dutch/explain/wording'
import type { Topic } from '../../../../core/systems/explaining/topics'
import { BoardLabel, ByeLabel } from '../../../explain/labels'
import { LazyFold } from '../../../explain/parts'
import { ColourStrip } from '../../../public/explain/ColourStrip'
import { Reasons, TopicBody } from '../../../public/explain/Reasons'
import { Badge, useText } from '../../../ui'
import { cardAnchor } from './anchors'
import { useFieldView } from './view'

/** The card that the address points at is outlined, and comes into view. */
function AnchoredCard(props: { player: DutchPlayer; children: JSX.Element }): JSX.Element {
  const location = useLocation()
  let card: HTMLElement | undefined
  const isCurrent = (): boolean => location.hash === `#${cardAnchor(props.player.id)}`
  createEffect(() => {
    if (isCurrent()) requestAnimationFrame(() => card?.focus())
  })
  return (
    <article
      ref={card}
      id={cardAnchor(props.player.id)}
      class="card stack tight"
      tabindex="-1"
      data-current={isCurrent() || undefined}
    >
      {props.children}
    </article>
  )
}

function DueBadge(props: { player: DutchPlayer }): JSX.Element {
  const { study } = useFieldView()
  const t = useText(dutchExplainText)
  const isMet = (): boolean => props.player.preference?.colour === study.colourOf(props.player)
  return (
    <Show when={props.player.preference}>
      {(due) => (
        <Badge tone={isMet() ? 'success' : 'warning'} title={t().strengths[due().strength]}>
          {isMet() ? t().gotDue : t().missedDue({ colour: due().colour })}
        </Badge>
      )}
    </Show>
  )
}

function PlayerLine(props: { player: DutchPlayer }): JSX.Element {
  const { study, voice } = useFieldView()
  const t = useText(dutchExplainText)
  const opponent = (): DutchPlayer | null => study.opponentOf(props.player)
  const lead = (): number => props.player.score - (opponent()?.score ?? props.player.score)
  return (
    <div class="card-seat">
      <p>
        <Show when={opponent()}>
          <span
            class="side"
            role="img"
            aria-label={voice().common.colours[study.colourOf(props.player)]}
            data-colour={study.colourOf(props.player)}
          />{' '}
        </Show>
        <b>{voice().listed(props.player.id)}</b>{' '}
        <span class="muted small numeric">
          {t().numberAndScore({
            number: study.input.pairingNumbers[props.player.index] ?? 0,
            score: voice().scoreOf(props.player.id, props.player.score),
          })}
        </span>
      </p>
      <p class="row">
        <ColourStrip colours={pastColoursOf(study.input, props.player)} text={voice().common} />
        <Show when={opponent()}>
          <DueBadge player={props.player} />
        </Show>
        <Show when={lead() !== 0}>
          <Badge tone="info">{lead() > 0 ? t().downfloat : t().upfloat}</Badge>
        </Show>
      </p>
    </div>
  )
}

/** What a player is told on the public page, but with the tournament's own rules taken into account. */
function PlainWords(props: { player: DutchPlayer }): JSX.Element {
  const { study, voice, followsRules, hindsight } = useFieldView()
  const t = useText(dutchExplainText)
  function topics(): Topic[] {
    const { id } = props.player
    const stories = dutchStories(study, id, { absent: hindsight().absent })
    return dutchTopics(study, voice(), id, stories, dutchNotes(study, hindsight(), id, stories))
  }
  return (
    <Show when={followsRules}>
      <LazyFold class="small screen-only" summary={t().tell({ name: voice().name(props.player.id) })}>
        <For each={topics()}>
          {(topic) => (
            <>
              <h5>{voice().common.topics[topic.kind]}</h5>
              <TopicBody topic={{ ...topic, histories: undefined }} text={voice().common} />
            </>
          )}
        </For>
      </LazyFold>
    </Show>
  )
}

export function BoardCard(props: { pair: RankedPair }): JSX.Element {
  const { study, voice, numberOf } = useFieldView()
  const players = (): RankedPair =>
    study.colourOf(props.pair[0]) === 'white' ? props.pair : [props.pair[1], props.pair[0]]
  const number = (): number | undefined => numberOf(players().map(({ id }) => id))
  const reasons = () =>
    [...allocationFacts(study, ...props.pair), ...skippedFacts(study, players())].flatMap((fact) =>
      describeFact(voice(), fact),
    )
  return (
    <AnchoredCard player={players()[0]}>
      <h4>
        <BoardLabel number={number()} />
      </h4>
      <For each={players()}>{(player) => <PlayerLine player={player} />}</For>
      <div class="small topic">
        <Reasons reasons={reasons()} text={voice().common} />
      </div>
      <Show when={number()}>
        <div class="card-folds">
          <For each={players()}>{(player) => <PlainWords player={player} />}</For>
        </div>
      </Show>
    </AnchoredCard>
  )
}

export function ByeCard(props: { player: DutchPlayer }): JSX.Element {
  const { hasBye } = useFieldView()
  return (
    <AnchoredCard player={props.player}>
      <h4>
        <ByeLabel isKept={hasBye(props.player.id)} />
      </h4>
      <PlayerLine player={props.player} />
      <Show when={hasBye(props.player.id)}>
        <div class="card-folds">
          <PlainWords player={props.player} />
        </div>
      </Show>
    </AnchoredCard>
  )
}
