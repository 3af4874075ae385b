import { keptApart, valuesOf } from './criteria'
import { ABSOLUTE, colourOf, playersOf } from './players'
import { candidates, compareLists } from './sequence'

const BYE_ORDER = ['must', 'rather', undefined, 'rather-not']

function remembered(compute) {
  const known = new Map()
  return (players, ...rest) => {
    const key = players.reduce((bits, { rank }) => bits | (1 << rank), 0)
    if (!known.has(key)) known.set(key, compute(players, ...rest))
    return known.get(key)
  }
}

/** C1, C3, the organiser's rules and the constraints. */
function absoluteRules(input, { forcedPairs = [], barredPairs = [], downfloaters = [], stays = [] }) {
  const floatsPast = (a, b) => downfloaters.some(({ player, from }) => player === a.id && b.score >= from)
  const staysAbove = (a, b) => stays.some(({ player, on }) => player === a.id && b.score < on)
  return (a, b) =>
    !a.met.includes(b.index) &&
    !(a.strength === ABSOLUTE && b.strength === ABSOLUTE && a.wants === b.wants && !a.topscorer && !b.topscorer) &&
    !keptApart(input, 'rule', a, b) &&
    !barredPairs.some((pair) => pair.includes(a.id) && pair.includes(b.id)) &&
    forcedPairs.every((pair) => pair.includes(a.id) === pair.includes(b.id)) &&
    !floatsPast(a, b) &&
    !floatsPast(b, a) &&
    !staysAbove(a, b) &&
    !staysAbove(b, a)
}

/** C2 and C5, with the bye preferences. */
function byeTakers(input, constraints, players, pairable) {
  const wish = ({ id }) => input.byeWishes[id]
  const claim = (player) => [wish(player) === 'must' ? 0 : 1, player.score, BYE_ORDER.indexOf(wish(player))]
  const possible = players
    .filter((player) => !player.barredFromBye && !constraints.forcedPairs?.flat().includes(player.id))
    .filter(({ id }) => !constraints.stays?.some(({ player }) => player === id))
    .filter((player) => (constraints.bye ? player.id === constraints.bye : wish(player) !== 'never'))
    .filter((player) => pairable(players.filter((other) => other !== player)))
    .sort((a, b) => compareLists(claim(a), claim(b)))
  return possible.filter((player) => compareLists(claim(player), claim(possible[0])) === 0)
}

/** The criterion on which two sets of values first differ, and by how much; undefined if they tie. */
export const firstDifference = (a, b) =>
  Object.keys(a)
    .map((id) => ({ id, order: compareLists(a[id], b[id]) }))
    .find(({ order }) => order !== 0)

/** The candidates with the most pairs that meet C1 to C5, those with more MDPs paired first. */
function legalCandidates(mdps, residents, lower, { mayMeet, completes }) {
  for (let maxPairs = (mdps.length + residents.length) >> 1; ; maxPairs--) {
    const found = []
    for (let m1 = Math.min(mdps.length, maxPairs); m1 >= 0 && 2 * maxPairs - m1 <= residents.length; m1--) {
      for (const candidate of candidates(mdps, residents, maxPairs, m1, mayMeet)) {
        if (completes([...candidate.downfloaters, ...lower])) found.push(candidate)
      }
    }
    if (found.length > 0) return found
  }
}

/**
 * The Dutch rules by trying every candidate in sequence: the judge for fields of a dozen players. It gives the
 * pairs in no particular order, and each bracket's chosen candidate with its values; or null.
 */
export function pairLiterally(input, constraints = {}) {
  const players = playersOf(input)
  const mayMeet = absoluteRules(input, constraints)
  const pairable = remembered(
    ([first, ...rest]) =>
      !first || rest.some((other) => mayMeet(first, other) && pairable(rest.filter((player) => player !== other))),
  )
  const takers = players.length % 2 === 1 || constraints.bye ? byeTakers(input, constraints, players, pairable) : null
  const completes = remembered((rest) =>
    takers ? takers.some((bye) => rest.includes(bye) && pairable(rest.filter((it) => it !== bye))) : pairable(rest),
  )
  if (!completes(players)) return null

  const rules = { mayMeet, completes }
  const scores = [...new Set(players.map(({ score }) => score))]
  const on = (score) => players.filter((player) => player.score === score)
  const below = (score) => players.filter((player) => player.score < score)
  const brackets = []
  for (const [index, score] of scores.entries()) {
    const nextScore = scores[index + 1]
    const bestNext = remembered((downfloaters) =>
      legalCandidates(downfloaters, on(nextScore), below(nextScore), rules)
        .map((candidate) => candidate.downfloaters.map((player) => player.score))
        .reduce((a, b) => (compareLists(a, b) <= 0 ? a : b)),
    )
    const judged = legalCandidates(brackets.at(-1)?.downfloaters ?? [], on(score), below(score), rules).map((it) => {
      const next = nextScore === undefined ? [] : bestNext(it.downfloaters)
      return { ...it, score, values: valuesOf(it, { input, score, byeScore: takers?.[0].score ?? null, next }) }
    })
    brackets.push(judged.reduce((best, it) => (firstDifference(it.values, best.values)?.order < 0 ? it : best)))
  }
  const pairs = brackets
    .flatMap((bracket) => bracket.pairs)
    .map(([a, b]) => (colourOf(a, b, input.initialColour) === 'w' ? [a.id, b.id] : [b.id, a.id]))
  return { pairs, byes: brackets.at(-1).downfloaters.map(({ id }) => id), brackets }
}
