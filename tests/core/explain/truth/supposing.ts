import assert from 'node:assert/strict'
import { pairDutch } from '../../../../core/systems/dutch/engine/pair'
import { finish } from '../../../../core/work'
import { firstDifference } from '../../dutch/literal'
import { keptApart, valuesOf } from '../../dutch/literal/criteria'
import { ABSOLUTE, colourOf, differenceOf, MILD } from '../../dutch/literal/players'
import { bracketOf, canPair, idsOf, opponentIn } from './crosstable'

/** Checks what is said about a round that did not happen, by pairing the whole field that way. */

const { ok, equal, deepEqual } = assert

const isBound = (each) => each.strength === ABSOLUTE && !each.topscorer

export const mayMeet = ({ input }, a, b) =>
  !a.met.includes(b.index) && !(isBound(a) && isBound(b) && a.wants === b.wants) && !keptApart(input, 'rule', a, b)

const mayHaveBye = ({ input }, player) => !player.barredFromBye && input.byeWishes[player.id] !== 'never'

/** The round under a condition, with the brackets above this score as they are. Null if it cannot be paired. */
export function pairedUnder(table, score, { forcedPairs = [], downfloaters = [], ...condition } = {}) {
  const above = table.answer.pairs.filter((pair) => pair.every((id) => table.player(id).score > score))
  const { mdps } = bracketOf(table, table.answer, score)
  const cameDown = mdps.map(({ id }) => ({ player: id, from: score + 1 }))
  const constraints = {
    ...condition,
    forcedPairs: [...above, ...forcedPairs],
    downfloaters: [...cameDown, ...downfloaters],
  }
  return finish(pairDutch(table.input, constraints))
}

/**
 * The same, to be weighed against the real round. Once a bracket hands down the players that it really did, the
 * brackets below are as they really were, whatever rules went into them that spectators do not know.
 */
export function alternativeTo(table, score, condition) {
  const other = pairedUnder(table, score, condition)
  if (!other || condition.bye || !table.isPlain) return other
  const floaters = (answer, from) => String(idsOf(bracketOf(table, answer, from).downfloaters))
  const same = table.ranked.find(
    (each) => each.score <= score && floaters(other, each.score) === floaters(table.answer, each.score),
  )
  if (!same) return other
  const isAbove = (pair) => pair.every((id) => table.player(id).score >= same.score)
  return {
    pairs: [...other.pairs.filter(isAbove), ...table.answer.pairs.filter((pair) => !isAbove(pair))],
    byes: table.answer.byes,
  }
}

function checkObstacle(table, obstacle) {
  const [one, other] = (obstacle.players ?? [obstacle.player]).map(table.player)
  const cell = table.cells(one.id)[obstacle.round - 1]
  if (obstacle.rule === 'C1') return equal(cell.opponent, other.id)
  if (obstacle.rule === 'C3')
    return ok([one, other].every((each) => isBound(each) && each.wants === obstacle.colour[0]))
  if (obstacle.rule === 'kept-apart') return ok(keptApart(table.input, 'rule', one, other))
  if (obstacle.rule === 'never-bye') return equal(table.input.byeWishes[one.id], 'never')
  equal(obstacle.rule, 'C2')
  return deepEqual([cell.opponent, cell.points, cell.bye === 'pairing-allocated'], [undefined, 100, obstacle.hadBye])
}

/** Each obstacle holds, and together they close all of these players to this one. */
export function checkClosed(table, id, others, obstacles) {
  for (const obstacle of obstacles) checkObstacle(table, obstacle)
  const pairs = obstacles.flatMap(({ players }) => (players ? [players] : []))
  deepEqual(
    pairs.sort(),
    idsOf(others)
      .filter((each) => each !== id)
      .map((each) => [id, each])
      .sort(),
  )
}

function checkDeadEnd(table, score, condition, { verdict: { obstacle }, cause }) {
  const { members, mdps } = bracketOf(table, table.answer, score)
  const below = table.ranked.filter((each) => each.score < score)
  const [stays, floats] = [condition.stays, condition.downfloaters].map((some) => table.player(some?.[0].player))
  const goesItsWay = (a, b) => !(a === stays && b.score < score) && !(a === floats && b.score >= score)
  const allowed = (a, b) =>
    mayMeet(table, a, b) && goesItsWay(a, b) && goesItsWay(b, a) && !(mdps.includes(a) && mdps.includes(b))
  const choices = members.filter((each) => stays && each !== stays && allowed(stays, each))
  const settled = [
    ...(condition.forcedPairs ?? []).flat(),
    condition.bye,
    ...idsOf(choices.length === 1 ? [stays, ...choices] : []),
  ]
  const left = [...members, ...below].filter(({ id }) => !settled.includes(id))
  const harm = cause?.harm
  if (obstacle.rule === 'nobody-here') {
    const here = members.filter((each) => !(mdps.includes(each) && idsOf(mdps).includes(obstacle.player)))
    equal(obstacle.player, condition.stays[0].player)
    checkClosed(
      table,
      obstacle.player,
      here.filter(({ id }) => id !== condition.downfloaters[0].player),
      cause.obstacles,
    )
  } else if (obstacle.rule === 'nobody-below') {
    equal(obstacle.player, condition.downfloaters[0].player)
    checkClosed(table, obstacle.player, below, cause.obstacles)
  } else if (obstacle.rule !== 'C4') {
    checkObstacle(table, obstacle)
    const isAsked = (pair) => String(pair.toSorted()) === String(obstacle.players.toSorted())
    ok(obstacle.players ? condition.forcedPairs.some(isAsked) : obstacle.player === condition.bye)
    if (harm) deepEqual([harm, cause.obstacles], [{ harm: 'forced-together', players: obstacle.players }, [obstacle]])
  } else if (harm?.harm === 'stranded') {
    checkClosed(table, harm.player, left, cause.obstacles)
    ok(left.length % 2 === 0 || !mayHaveBye(table, table.player(harm.player)))
  } else if (harm) {
    deepEqual(harm, { harm: 'unpairable', players: idsOf(left) })
    const byes = left.length % 2 === 1 ? left.filter((each) => each !== stays && mayHaveBye(table, each)) : [null]
    ok(
      !byes.some((bye) =>
        canPair(
          left.filter((each) => each !== bye),
          allowed,
        ),
      ),
    )
  }
}

function valuesIn(table, answer, score) {
  const next = table.ranked.find((each) => each.score < score)?.score
  return valuesOf(bracketOf(table, answer, score), {
    input: table.input,
    score,
    byeScore: table.player(answer.byes[0])?.score ?? null,
    next: next === undefined ? [] : bracketOf(table, answer, next).downfloaters.map((each) => each.score),
  })
}

function checkHarm(table, other, harm, score) {
  const player = table.player(harm.player)
  const opponent = table.player(opponentIn(other, harm.player ?? harm.players[0]))
  const [real, left] = [table.answer, other].map((each) => bracketOf(table, each, harm.group ?? score).downfloaters)
  const [ago, cell] = [table.input.round - harm.round - 1, player && table.cells(player.id)[harm.round - 1]]
  const pair = harm.players?.map(table.player)
  const isNewPair = () => opponent === pair[1] && opponentIn(table.answer, pair[0].id) !== pair[1].id
  const isNewlyLeft = () => left.includes(player) && !real.includes(player)
  const colours = () => {
    const [higher, lower] = [player, opponent].sort((a, b) => a.rank - b.rank)
    const isWhite = (colourOf(higher, lower, table.input.initialColour) === 'w') === (player === higher)
    return player.colours + (isWhite ? 'w' : 'b')
  }
  const bothWant = () => isNewPair() && pair.every(({ wants }) => wants === harm.colour[0])
  const realBye = table.player(table.answer.byes[0])
  const holds = {
    'bye-on-higher-score': () => other.byes[0] === player.id && player.score > realBye.score,
    'bye-after-missed-games': () =>
      other.byes[0] === player.id && player.unplayed === harm.missed && harm.missed > realBye.unplayed,
    'more-left-over': () => String(idsOf(left)) === String(harm.players) && left.length > real.length,
    'higher-left-over': () => isNewlyLeft() && real.some((each) => each.score < player.score && !left.includes(each)),
    'passed-by': () =>
      isNewlyLeft() &&
      player.score > harm.group &&
      real.some((each) => each.rank > player.rank && !left.includes(each)),
    'against-wish': () =>
      isNewPair() && ['strong-wish', 'weak-wish'].some((wish) => keptApart(table.input, wish, ...pair)),
    'beyond-two': () => differenceOf(colours()) * (harm.colour === 'white' ? 1 : -1) > 2,
    'third-running': () => colours().endsWith(harm.colour[0].repeat(3)),
    'same-colour': bothWant,
    'same-strong-colour': () => bothWant() && pair.every(({ strength }) => strength > MILD),
    'down-again': () => isNewlyLeft() && player.floats[ago] === 'd' && harm.hadGame === Boolean(cell.opponent),
    'up-again': () => opponent.id === harm.opponent && opponent.score > player.score && player.floats[ago] === 'u',
  }
  ok(holds[harm.harm](), harm.harm)
}

/** A step of the fixed order, between the real round and an equally good one. */
export function checkStep(table, other, step, score) {
  const [real, alternative] = [table.answer, other].map((each) => bracketOf(table, each, score))
  const leaders = ({ pairs }) => idsOf(pairs.map(([higher]) => higher))
  if (step.step === 'exchange') {
    for (const [bracket, { down, up }] of [
      [real, step.earlier],
      [alternative, step.later],
    ]) {
      const upper = idsOf(bracket.remainder.slice(0, bracket.pairs.length - bracket.mdpPairs.length))
      deepEqual(
        down,
        upper.filter((id) => !leaders(bracket).includes(id)),
      )
      deepEqual(
        up,
        leaders(bracket)
          .slice(bracket.mdpPairs.length)
          .filter((id) => !upper.includes(id)),
      )
    }
    return
  }
  ok(table.player(step.earlier).rank < table.player(step.later).rank)
  if (step.step === 'moved-down') ok(leaders(real).includes(step.earlier) && leaders(alternative).includes(step.later))
  else
    deepEqual(
      [table.answer, other].map((each) => opponentIn(each, step.player)),
      [step.earlier, step.later],
    )
}

/** The highest bracket that another pairing changes. */
export const firstChanged = (table, other) =>
  table.ranked
    .map(({ score }) => score)
    .find(
      (score) =>
        String(bracketOf(table, other, score).pairs.map(idsOf)) !==
        String(bracketOf(table, table.answer, score).pairs.map(idsOf)),
    )

export const decidingCriterion = (table, other, score) =>
  firstDifference(valuesIn(table, other, score), valuesIn(table, table.answer, score))

/** The condition does lose, for the reason given. */
export function checkDrawback(table, score, condition, drawback) {
  const { verdict, cause } = drawback
  const other = table.input.byeWishes[condition.bye] === 'never' ? null : alternativeTo(table, score, condition)
  equal(other === null, verdict.kind === 'impossible')
  if (!other) return checkDeadEnd(table, score, condition, drawback)
  equal(verdict.better, false)
  const byes = [table.answer, other].map((each) => table.player(each.byes[0]))
  if (verdict.kind === 'bye-preference') return assert.notEqual(...byes.map(({ id }) => table.input.byeWishes[id]))
  equal(verdict.score, firstChanged(table, other))
  const decides = decidingCriterion(table, other, verdict.score)
  const [cost] = verdict.costs ?? []
  if (!cost) {
    equal(decides, undefined)
    checkStep(table, other, verdict.order, verdict.score)
  } else if (cost.criterion === 'C5')
    deepEqual(
      [...cost.real, ...cost.other],
      byes.map((each) => each.score),
    )
  else {
    deepEqual([decides.id, decides.order > 0], [cost.criterion, true])
    deepEqual(
      [cost.real, cost.other],
      [table.answer, other].map((each) => valuesIn(table, each, verdict.score)[cost.criterion]),
    )
  }
  ok(cause?.harm || !cost, 'a criterion is put in names')
  if (cause?.harm) checkHarm(table, other, cause.harm, verdict.score)
  for (const obstacle of cause?.obstacles ?? []) checkObstacle(table, obstacle)
}
