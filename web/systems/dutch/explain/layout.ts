import type { DutchPlayer } from '../../../../core/systems/dutch/engine/players'
import type { PairedBracket, Study } from '../../../../core/systems/dutch/explain/study'

/**
 * Each scoregroup is a band. Its own pairs stand in columns that wrap, the higher-ranked player on top. A pair across
 * groups has a lane on the left to itself, so that its line crosses from band to band and nothing else.
 */

export const NODE_HEIGHT = 24
const LINK = 10
const ROW = 2 * NODE_HEIGHT + LINK
const ROW_GAP = 20
const PADDING = 10
const BAND_GAP = 12
const GUTTER = 64
const COLUMN_GAP = 6
const LANES_GAP = 10
const NAME_WIDTH = { least: 84, most: 132 }

export interface Node {
  readonly player: DutchPlayer
  readonly x: number
  readonly y: number
}

/** A pair, or the taker of the bye alone. */
export interface Link {
  readonly upper: Node
  readonly lower: Node | null
  readonly crosses: boolean
}

interface Band {
  readonly bracket: PairedBracket
  readonly y: number
  readonly height: number
}

export interface Layout {
  /** More than was offered only if the lanes need it. */
  readonly width: number
  readonly height: number
  readonly nodeWidth: number
  readonly bands: readonly Band[]
  readonly links: readonly Link[]
}

/** A lane is free again in the band below the one where its last line ended. */
function lanesOf({ brackets }: Study): Map<DutchPlayer, number> {
  const floaters = brackets.flatMap(({ pairs }) => pairs.filter(([higher, lower]) => higher.score > lower.score))
  const lanes = new Map<DutchPlayer, number>()
  const endsOn: number[] = []
  for (const [higher, lower] of floaters.toSorted(([one], [other]) => one.rank - other.rank)) {
    const free = endsOn.findIndex((score) => score > higher.score)
    const lane = free < 0 ? endsOn.length : free
    endsOn[lane] = lower.score
    lanes.set(higher, lane)
  }
  return lanes
}

function nodeWidthOf(study: Study, room: number, lanes: number, withNames: boolean): number {
  if (!withNames) return study.input.pairingNumbers.some((number) => number > 999) ? 36 : 30
  return Math.max(NAME_WIDTH.least, Math.min(NAME_WIDTH.most, Math.floor(room / (lanes + 1)) - COLUMN_GAP))
}

export function layOut(study: Study, offered: number, withNames: boolean): Layout {
  const lanes = lanesOf(study)
  const laneCount = Math.max(-1, ...lanes.values()) + 1
  const room = offered - GUTTER - (laneCount > 0 ? LANES_GAP : 0)
  const nodeWidth = nodeWidthOf(study, room, laneCount, withNames)
  const pitch = nodeWidth + COLUMN_GAP
  const columns = Math.max(1, Math.floor(room / pitch) - laneCount)
  const left = offered - room + laneCount * pitch
  const laneOf = (floater: DutchPlayer): number => GUTTER + (lanes.get(floater) ?? 0) * pitch

  const bands: Band[] = []
  const links: Link[] = []
  const footOf = new Map<number, number>()
  let y = 0
  for (const bracket of study.brackets) {
    const top = y + PADDING
    const inGrid: (readonly [DutchPlayer, DutchPlayer | null])[] = []
    for (const [higher, lower] of bracket.pairs) {
      if (higher.score === lower.score) inGrid.push([higher, lower])
      else {
        const x = laneOf(higher)
        const upper = { player: higher, x, y: footOf.get(higher.score) ?? 0 }
        links.push({ upper, lower: { player: lower, x, y: top }, crosses: true })
      }
    }
    if (study.bye?.score === bracket.score) inGrid.push([study.bye, null])
    inGrid.forEach(([higher, lower], at) => {
      const upper = {
        player: higher,
        x: left + (at % columns) * pitch,
        y: top + Math.floor(at / columns) * (ROW + ROW_GAP),
      }
      links.push({
        upper,
        lower: lower && { ...upper, player: lower, y: upper.y + NODE_HEIGHT + LINK },
        crosses: false,
      })
    })
    const rows = Math.ceil(inGrid.length / columns)
    const height = 2 * PADDING + (rows === 0 ? NODE_HEIGHT + LINK : rows * (ROW + ROW_GAP) - ROW_GAP)
    footOf.set(bracket.score, y + height - PADDING - NODE_HEIGHT)
    bands.push({ bracket, y, height })
    y += height + BAND_GAP
  }
  return { width: Math.max(offered, left + pitch), height: y - BAND_GAP, nodeWidth, bands, links }
}
