import { lots } from '../../../core/tournament/lots'
import { differenceOf } from './literal/players'

function historyOf(rounds, draw, unplayedOneIn) {
  let [history, colours] = ['', '']
  while (history.length < rounds) {
    const letter = draw(unplayedOneIn) === 0 ? '---UF'[draw(5)] : 'wb'[draw(2)]
    const next = /[wb]/.test(letter) ? colours + letter : colours
    if (Math.abs(differenceOf(next)) <= 2 && !/www|bbb/.test(next)) [history, colours] = [history + letter, next]
  }
  return history
}

/**
 * An input with scores, colours, floats and meetings all drawn apart. No tournament leads to it, so it puts the
 * criteria in conflict far more often than a played event does. Every other one has wishes too.
 */
export function randomField(seed, size) {
  const draw = lots(seed)
  const pick = (items) => items[draw(items.length)]
  const each = (make) => Array.from({ length: size }, (_, index) => make(index))
  const [rounds, unplayedOneIn, scoreCount] = [draw(6), pick([3, 8, 30]), pick([1, 2, 2, 3, 4, 6, 9])]
  const metPercent = pick(size > 30 ? [3, 20, 60, 80, 88] : [5, 20, 35, 50, 60])
  const ids = each((index) => `p${index + 1}`)
  const opponents = each(() => [])
  for (let a = 0; a < size; a++) {
    for (let b = 0; b < a; b++) {
      if (draw(100) >= metPercent) continue
      opponents[a].push(b)
      opponents[b].push(a)
    }
  }
  const wishful = seed % 2 === 0
  const group = () => ({
    players: ids.filter(() => draw(3) === 0),
    strength: pick(['rule', 'strong-wish', 'strong-wish', 'weak-wish', 'weak-wish']),
  })
  const byeWishes = ids.filter(() => wishful && draw(8) === 0)
  return {
    round: rounds + 1,
    topscorersAbove: draw(3) === 0 ? 50 * draw(scoreCount) - 25 : null,
    initialColour: pick(['white', 'black']),
    ids,
    pairingNumbers: each((index) => index + 1),
    places: each((index) => index + 1),
    scores: each(() => 50 * draw(scoreCount)),
    histories: each(() => historyOf(rounds, draw, unplayedOneIn)),
    floats: each(() => pick('du-') + pick('du-')),
    opponents,
    virtualPoints: {},
    apart: Array.from({ length: wishful ? draw(4) : 0 }, group),
    byeWishes: Object.fromEntries(byeWishes.map((id) => [id, pick(['never', 'rather-not', 'rather', 'must'])])),
  }
}

/** One scoregroup whose halves have mostly met each other, so that several players must be exchanged. */
export function exchangeField(seed, size) {
  const draw = lots(seed)
  const { ids, ...field } = randomField(seed, size)
  const opponents = ids.map(() => [])
  for (let a = 0; a < size; a++) {
    for (let b = 0; b < a; b++) {
      const acrossHalves = b < size >> 1 && a >= size >> 1
      if (draw(100) >= (acrossHalves ? 85 : 40)) continue
      opponents[a].push(b)
      opponents[b].push(a)
    }
  }
  const alike = (value) => ids.map(() => value)
  return { ...field, ids, opponents, scores: alike(0), histories: alike(''), floats: alike('--'), apart: [] }
}

/** Large clubs that are kept apart and fill most of a scoregroup, so that many float through several brackets. */
export function clubbyField(seed, size) {
  const draw = lots(seed + 2)
  const field = randomField(seed, size)
  const [clubCount, scoreCount, mixing] = [3 + draw(3), 4 + draw(6), 3 + draw(8)]
  const scores = field.ids.map(() => 50 * draw(scoreCount))
  const clubs = scores.map((score) =>
    draw(mixing) === 0 ? draw(clubCount) : Math.floor((score * clubCount) / (50 * scoreCount)),
  )
  const apart = Array.from({ length: clubCount }, (_, club) => ({
    players: field.ids.filter((_, index) => clubs[index] === club),
    strength: 'rule',
  })).slice(draw(clubCount))
  const opponents = field.opponents.map((met, own) => met.filter((other) => (own + other) % 3 === 0))
  return { ...field, scores, apart, opponents }
}

export function randomConstraints(seed, { ids, scores }) {
  const draw = lots(seed + 1)
  const index = draw(ids.length)
  const pair = [ids[index], ids[(index + 1 + draw(ids.length - 1)) % ids.length]]
  return [
    { forcedPairs: [pair] },
    { barredPairs: [pair] },
    { downfloaters: [{ player: ids[index], from: scores[index] - 50 * draw(2) }] },
    { stays: [{ player: ids[index], on: scores[index] - 50 * draw(2) }] },
    { bye: ids[index] },
  ][draw(5)]
}
