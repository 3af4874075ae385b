import { createMemo, createSignal, For, type JSX, onCleanup, onMount, Show } from 'solid-js'
import { dutchExplainText } from '#locales/dutch-explain'
import { explainText } from '#locales/explain'
import type { DutchPlayer } from '../../../../core/systems/dutch/engine/players'
import { hasVirtualPoints } from '../../../../core/systems/dutch/explain/field'
import { LazyFold } from '../../../explain/parts'
import { Checkbox, useText } from '../../../ui'
import { cardAnchor, WITHIN_PAGE } from './anchors'
import { type Link, layOut, NODE_HEIGHT, type Node } from './layout'
import { useFieldView } from './view'
import './map.css'

const LETTER_WIDTH = 6.8

/** Paper gets a layout of its own, whatever the screen is, which is then scaled to the sheet. */
const PAPER_WIDTH = 900

function shortened(name: string, width: number): string {
  const most = Math.floor((width - 8) / LETTER_WIDTH)
  const letters = Array.from(name.length > most ? (name.split(',')[0] ?? name) : name)
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('')
}

function usePairs() {
  const { study, voice, numberOf } = useFieldView()
  const t = useText(explainText)
  function seatsOf(player: DutchPlayer): DutchPlayer[] {
    const opponent = study.opponentOf(player)
    if (!opponent) return [player]
    return study.colourOf(player) === 'white' ? [player, opponent] : [opponent, player]
  }
  /** "Board 3: Ana – Ben", White first. */
  function describe(player: DutchPlayer): string {
    const ids = seatsOf(player).map(({ id }) => id)
    const number = numberOf(ids)
    const board = number ? t().board({ board: number }) : t().changedByHand
    return `${ids.length > 1 ? board : t().bye}: ${ids.map(voice().listed).join(' – ')}`
  }
  return { describe, addressOf: (player: DutchPlayer) => `#${cardAnchor((seatsOf(player)[0] ?? player).id)}` }
}

function PlayerNode(props: { node: Node; width: number; withName: boolean }): JSX.Element {
  const { study, voice } = useFieldView()
  const player = (): DutchPlayer => props.node.player
  const colour = () => (study.opponentOf(player()) ? study.colourOf(player()) : 'none')
  const missesDue = (): boolean => colour() !== 'none' && (player().preference?.colour ?? colour()) !== colour()
  const number = (): string => String(study.input.pairingNumbers[player().index])
  return (
    <g class="map-node" data-colour={colour()} transform={`translate(${props.node.x} ${props.node.y})`}>
      <rect width={props.width} height={NODE_HEIGHT} rx="5" />
      <text x={props.width / 2} y={NODE_HEIGHT / 2}>
        {props.withName ? shortened(`${number()} ${voice().listed(player().id)}`, props.width) : number()}
      </text>
      <Show when={study.input.virtualPoints[player().id]}>
        <path class="map-virtual" d={`M5 ${NODE_HEIGHT - 3}h${props.width - 10}`} />
      </Show>
      <Show when={missesDue()}>
        <circle class="map-missed" cx={props.width - 2} cy="2" r="4" />
      </Show>
    </g>
  )
}

function PairLink(props: { link: Link; width: number; withNames: boolean }): JSX.Element {
  const { describe, addressOf } = usePairs()
  const t = useText(explainText)
  const middle = (): number => props.link.upper.x + props.width / 2
  const foot = (): number => props.link.upper.y + NODE_HEIGHT
  return (
    <g class="map-pair" data-crosses={props.link.crosses || undefined}>
      <a href={addressOf(props.link.upper.player)} target={WITHIN_PAGE}>
        <title>{describe(props.link.upper.player)}</title>
        <Show
          when={props.link.lower}
          fallback={
            <text class="map-note" x={middle()} y={foot() + 14}>
              {t().bye}
            </text>
          }
        >
          {(lower) => (
            <>
              <path class="map-line" d={`M${middle()} ${foot()}V${lower().y}`} />
              <Show when={props.link.crosses}>
                <path class="map-arrow" d={`M${middle()} ${lower().y}l-6 -9h12z`} />
              </Show>
              <PlayerNode node={lower()} width={props.width} withName={props.withNames} />
            </>
          )}
        </Show>
        <PlayerNode node={props.link.upper} width={props.width} withName={props.withNames} />
      </a>
    </g>
  )
}

function MapAsText(): JSX.Element {
  const { study, voice } = useFieldView()
  const { describe, addressOf } = usePairs()
  const t = useText(dutchExplainText)
  function float(player: DutchPlayer): string {
    const { score } = study.opponentOf(player) ?? player
    return score < player.score
      ? ` · ${t().movesTo({ name: voice().name(player.id), score: voice().score(score) })}`
      : ''
  }
  const leads = (player: DutchPlayer): boolean => (study.opponentOf(player)?.rank ?? Infinity) > player.rank
  return (
    <dl class="map-text small">
      <For each={study.brackets}>
        {(bracket) => (
          <>
            <dt>
              {t().group({ score: voice().score(bracket.score) })}, {t().players({ count: bracket.residents.length })}
            </dt>
            <For each={bracket.residents.filter(leads)} fallback={<dd>{t().allMetFromAbove}</dd>}>
              {(player) => (
                <dd>
                  <a href={addressOf(player)} target={WITHIN_PAGE}>
                    {describe(player)}
                  </a>
                  {float(player)}
                </dd>
              )}
            </For>
          </>
        )}
      </For>
    </dl>
  )
}

function Legend(): JSX.Element {
  const { study, voice } = useFieldView()
  const t = useText(dutchExplainText)
  const keys = () => [
    ['white', voice().common.colours.white],
    ['black', voice().common.colours.black],
    ['float', t().legend.float],
    ['missed', t().legend.missed],
    ...(hasVirtualPoints(study.input) ? [['virtual', t().legend.virtual]] : []),
  ]
  return (
    <ul class="map-legend row muted small">
      <For each={keys()}>{([key, label]) => <li data-key={key}>{label}</li>}</For>
    </ul>
  )
}

export function ScoregroupMap(): JSX.Element {
  const { study, voice } = useFieldView()
  const t = useText(dutchExplainText)
  const [onScreen, setOnScreen] = createSignal(0)
  const [isPrinting, setPrinting] = createSignal(false)
  const [namesChoice, setNamesChoice] = createSignal<boolean>()
  const width = (): number => (isPrinting() ? PAPER_WIDTH : onScreen())
  const withNames = (): boolean => namesChoice() ?? study.players.length <= (width() < 700 ? 16 : 100)
  const layout = createMemo(() => width() > 0 && layOut(study, width(), withNames()))
  let frame!: HTMLElement
  onMount(() => {
    const observer = new ResizeObserver(() => setOnScreen(frame.clientWidth))
    const leaving = new AbortController()
    setOnScreen(frame.clientWidth)
    observer.observe(frame)
    addEventListener('beforeprint', () => setPrinting(true), leaving)
    addEventListener('afterprint', () => setPrinting(false), leaving)
    onCleanup(() => {
      observer.disconnect()
      leaving.abort()
    })
  })
  return (
    <section class="card stack tight map">
      <div class="row">
        <h3>{t().map}</h3>
        <div class="push screen-only">
          <Checkbox label={t().withNames} checked={withNames()} onChange={setNamesChoice} />
        </div>
      </div>
      <LazyFold class="small screen-only map-fold" summary={t().mapAsText}>
        <MapAsText />
      </LazyFold>
      <section ref={frame} class="map-frame" aria-label={t().map}>
        <Show when={layout()}>
          {(drawn) => (
            <svg
              role="group"
              aria-label={t().map}
              width={drawn().width}
              height={drawn().height}
              viewBox={`0 0 ${drawn().width} ${drawn().height}`}
            >
              <For each={drawn().bands}>
                {(band) => (
                  <g class="map-band" transform={`translate(0 ${band.y})`}>
                    <rect width={drawn().width} height={band.height} rx="8" />
                    <text class="map-score" x="8" y="25">
                      {voice().score(band.bracket.score)}
                    </text>
                    <text class="map-count" x="8" y="42">
                      {t().playersShort({ count: band.bracket.residents.length })}
                    </text>
                  </g>
                )}
              </For>
              <For each={drawn().links}>
                {(link) => <PairLink link={link} width={drawn().nodeWidth} withNames={withNames()} />}
              </For>
            </svg>
          )}
        </Show>
      </section>
      <Legend />
    </section>
  )
}
