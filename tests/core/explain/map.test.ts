import { expect, test } from 'vitest'
import { layOut, NODE_HEIGHT } from '../../../web/systems/dutch/explain/layout'
import { randomField } from '../dutch/random-fields'
import { studied } from './support'

const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom

test.each([
  [12, 1200, true],
  [13, 330, true],
  [60, 1200, true],
  [401, 330, false],
])(
  'on the map of %i players at %i pixels each is in their own band, and no line touches another pair',
  (size, width, withNames) => {
    const studies = [1, 3, 5, 7, 9, 11].flatMap((seed) => studied(randomField(seed, size)) ?? [])
    let crossings = 0
    for (const study of studies) {
      const { links, bands, nodeWidth, ...picture } = layOut(study, width, withNames)
      const nodes = links.flatMap(({ upper, lower }) => (lower ? [upper, lower] : [upper]))
      expect(nodes.map(({ player }) => player.id).sort()).toEqual(study.input.ids.toSorted())
      const outside = nodes.filter(({ player, x, y }) => {
        const band = bands.find(({ bracket }) => bracket.score === player.score)
        return y < band.y || y + NODE_HEIGHT > band.y + band.height || x + nodeWidth > picture.width
      })
      expect(outside).toEqual([])
      expect(links.filter(({ upper, lower }) => study.opponentOf(upper.player) !== (lower?.player ?? null))).toEqual([])
      const boxes = links.map(({ upper, lower }) => ({
        left: upper.x,
        right: upper.x + nodeWidth,
        top: upper.y,
        bottom: (lower ?? upper).y + NODE_HEIGHT,
      }))
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([])
      crossings += links.filter(({ crosses }) => crosses).length
    }
    expect(crossings).toBeGreaterThan(0)
  },
)
