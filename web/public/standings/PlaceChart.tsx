import { createMemo, Index, type JSX } from 'solid-js'
import { type PublicStandingsText, publicStandingsText } from '#locales/public-standings'
import type { Language } from '../../../locales/languages'

const WIDTH = 360
const HEIGHT = 150
const MARGIN = { side: 18, top: 22, bottom: 30 }
/** As many labels as fit side by side. */
const MOST_LABELS = 13

/** First place is at the top. The scale runs over the places that the player held. */
export function PlaceChart(props: { places: readonly (number | null)[]; language: Language }): JSX.Element {
  const t = (): PublicStandingsText => publicStandingsText[props.language]
  const points = createMemo(() => {
    const held = props.places.flatMap((place, index) => (place === null ? [] : { round: index + 1, place }))
    const worst = Math.max(2, ...held.map(({ place }) => place))
    const across = (WIDTH - 2 * MARGIN.side) / Math.max(1, props.places.length - 1)
    const down = (HEIGHT - MARGIN.top - MARGIN.bottom) / (worst - 1)
    return held.map(({ round, place }) => ({
      round,
      place,
      x: Math.round(MARGIN.side + (round - 1) * across),
      y: Math.round(MARGIN.top + (place - 1) * down),
    }))
  })
  const labelled = (): ReturnType<typeof points> => {
    const step = Math.ceil(props.places.length / MOST_LABELS)
    return points().filter(({ round }) => (props.places.length - round) % step === 0)
  }
  const inWords = (): string[] => points().map(({ round, place }) => t().placeAfter({ round, place }))
  const line = (): string[] => points().map(({ x, y }) => `${x},${y}`)
  return (
    <svg class="place-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={inWords().join('. ')}>
      <line x1={0} x2={WIDTH} y1={HEIGHT - 20} y2={HEIGHT - 20} />
      <polyline points={line().join(' ')} />
      <Index each={labelled()}>
        {(point) => (
          <g>
            <circle cx={point().x} cy={point().y} r={3.5} />
            <text x={point().x} y={point().y - 9}>
              {point().place}
            </text>
            <text x={point().x} y={HEIGHT - 5}>
              {point().round}
            </text>
          </g>
        )}
      </Index>
    </svg>
  )
}
