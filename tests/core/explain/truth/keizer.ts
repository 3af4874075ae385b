import assert from 'node:assert/strict'
import { keizerLadder } from '../../../../core/systems/keizer/ladder/ladder'
import { canPair, idsOf, opponentIn } from './crosstable'

const { ok, equal, deepEqual } = assert

/** The published ladder before a round, from the top. */
export const orderBefore = (tournament, round) =>
  keizerLadder(tournament, round - 1).rungs.map(({ player }) => player.id)

/** A newcomer comes before the first player who has no points either, and a lower rating. */
function withNewcomers(tournament, round, ids) {
  const line = keizerLadder(tournament, round - 1).rungs.map(({ player, total }) => ({ ...player, points: total[0] }))
  for (const newcomer of tournament.players.filter(({ id }) => ids.includes(id) && !idsOf(line).includes(id))) {
    const at = line.findIndex(({ points, fideRating }) => !points && fideRating < newcomer.fideRating)
    line.splice(at < 0 ? line.length : at, 0, newcomer)
  }
  return idsOf(line)
}

/** The ladder before a round, with what the crosstable says of those on it. */
export function ladderBefore(tournament, table) {
  const { input, answer, cells } = table
  const order = orderBefore(tournament, input.round)
  const line = withNewcomers(tournament, input.round, input.ids)
  const present = line.filter((id) => input.ids.includes(id))
  const count = (id, test) => cells(id).filter(test).length
  const metIn = (one, other) => cells(one).findLastIndex(({ opponent }) => opponent === other) + 1
  const { rematchGap } = tournament.settings.keizer
  const byGap = rematchGap === null ? 0 : Math.max(0, input.round - rematchGap - 1)
  return {
    answer,
    line,
    present,
    metIn,
    byGap,
    repeatsUpTo: Math.max(byGap, ...answer.pairs.map((pair) => metIn(...pair))),
    placed: (id) => ({ id, place: order.indexOf(id) + 1 || null }),
    whites: (id) => count(id, ({ colour }) => colour === 'w'),
    byes: (id) => count(id, ({ bye }) => bye === 'pairing-allocated'),
    hadFull: (id) => count(id, ({ bye }) => bye === 'full') > 0,
    isApart: (...pair) =>
      input.apart.some(({ players, strength }) => strength === 'rule' && pair.every((id) => players.includes(id))),
  }
}

/** Who was before this player in line, for the bye or as the opponent, and who was still to be paired. */
function sceneOf(ladder, id) {
  const { present, answer, hadFull, byes } = ladder
  const opponent = opponentIn(answer, id)
  if (!opponent) {
    const claim = (each) => 10_000 * hadFull(each) + 100 * byes(each) - present.indexOf(each)
    const ahead = present.filter((each) => claim(each) < claim(id)).sort((a, b) => claim(a) - claim(b))
    return { ...ladder, id, waiting: present, ahead }
  }
  const [higher, lower] = present.filter((each) => each === id || each === opponent)
  const isFree = (each) =>
    [each, opponentIn(answer, each)].every((one) => present.indexOf(one) >= present.indexOf(higher))
  const waiting = present.filter((each) => each !== higher && isFree(each))
  const between = present.slice(present.indexOf(higher) + 1, present.indexOf(lower))
  return { ...ladder, id, higher, lower, between, waiting, ahead: waiting.slice(0, waiting.indexOf(lower)) }
}

const meets =
  ({ metIn, isApart, repeatsUpTo }, withRules, upTo = repeatsUpTo) =>
  (one, other) =>
    metIn(one, other) <= upTo && !(withRules && isApart(one, other))

const pairsWithout = (scene, id, withRules) =>
  canPair(
    scene.waiting.filter((each) => each !== id),
    meets(scene, withRules),
  )

function pairsWhole(scene, withRules, upTo) {
  const byes = scene.present.length % 2 === 1 ? scene.present.filter((id) => !scene.hadFull(id)) : [null]
  return byes.some((bye) =>
    canPair(
      scene.present.filter((id) => id !== bye),
      meets(scene, withRules, upTo),
    ),
  )
}

const absentBetween = ({ line, between, higher, lower }) =>
  line.indexOf(lower) - line.indexOf(higher) - 1 - between.length

const noneFrees = (scene, { players }) =>
  ok(players.every((id) => scene.ahead.includes(id) && !pairsWithout(scene, id, true)))
const whiteOf = ({ answer, id }) => answer.pairs.find((pair) => pair.includes(id))

const CHECKS = {
  nearest: ({ placed, higher, lower, ahead }, fact) =>
    deepEqual([fact.higher, fact.lower, fact.isNext], [placed(higher), placed(lower), ahead.length === 0]),
  'already-met': ({ ahead, higher, metIn, repeatsUpTo }, { games, higher: named }) =>
    ok(
      named === higher &&
        games.every(
          ({ player, round }) => ahead.includes(player) && metIn(higher, player) === round && round > repeatsUpTo,
        ),
    ),
  'paired-higher': ({ between, present, answer, higher }, { players }) =>
    deepEqual(
      players,
      between.filter((id) => present.slice(0, present.indexOf(higher)).includes(opponentIn(answer, id))),
    ),
  'has-bye': ({ between, answer }, { players }) =>
    deepEqual([players, between.includes(players[0])], [answer.byes, true]),
  'absent-between': (scene, { count }) => equal(count, absentBetween(scene)),
  'kept-apart': ({ ahead, higher, isApart }, { players }) =>
    ok(players.every((id) => ahead.includes(id) && isApart(higher, id))),
  'rest-unpairable': noneFrees,
  'needed-to-pair': noneFrees,
  'had-full-point-bye': ({ hadFull }, { players }) => ok(players.every(hadFull)),
  stranded(scene, { higher, instead, player }) {
    equal(higher, scene.higher)
    const others = scene.waiting.filter((id) => id !== instead && id !== player)
    ok(
      scene.ahead.includes(instead) &&
        scene.waiting.includes(player) &&
        !others.some((id) => meets(scene, true)(player, id)),
    )
  },
  'own-rule'(scene) {
    const works = (id, withRules) =>
      (!scene.higher || meets(scene, withRules)(scene.higher, id)) && pairsWithout(scene, id, withRules)
    ok(scene.ahead.some((id) => works(id, false) && !works(id, true)))
  },
  rematch(scene, { pair, round, because }) {
    deepEqual(pair, [scene.higher, scene.lower])
    deepEqual([round, because === 'gap'], [scene.metIn(scene.higher, scene.lower), round <= scene.byGap])
    if (because !== 'gap') equal(pairsWhole(scene, true, round - 1), false)
    if (because === 'own-rule') ok(pairsWhole(scene, false, round - 1))
  },
  'fewer-whites'(scene, { player, whites, others }) {
    deepEqual([whiteOf(scene)[0], whiteOf(scene).map(scene.whites), whites < others], [player, [whites, others], true])
  },
  'lower-place'(scene, { player, whites }) {
    deepEqual([whiteOf(scene)[0], scene.lower, whiteOf(scene).map(scene.whites)], [player, player, [whites, whites]])
  },
  newcomer({ present, placed }, { player, after, before }) {
    const neighbours = [-1, 1].map((step) => present[present.indexOf(player) + step])
    deepEqual([placed(player).place, after, before], [null, ...neighbours.map((id) => id && placed(id))])
  },
  'odd-field': ({ present }, { size }) => equal(size, present.length),
  bye: ({ answer, placed, byes }, fact) =>
    deepEqual([fact.player, fact.byes], [placed(answer.byes[0]), byes(answer.byes[0])]),
}

export const KEIZER_FACTS = Object.keys(CHECKS)

/** Throws unless every fact of this player's page is true, and everyone who was passed over is accounted for. */
export function checkKeizerPage(ladder, id, stories) {
  const scene = sceneOf(ladder, id)
  const facts = stories.flatMap((story) => story.facts)
  for (const fact of facts) CHECKS[fact.fact](scene, fact)
  const inView = scene.higher ? [scene.higher, scene.lower, ...scene.between] : scene.present
  const isTold = (each) => facts.some(({ fact, player }) => fact === 'newcomer' && player === each)
  ok(
    inView.every((each) => scene.placed(each).place || isTold(each)),
    'where a newcomer was put is told',
  )
  const named = facts.flatMap(({ players = [], games = [] }) => [...players, ...games.map(({ player }) => player)])
  ok(
    facts.some(({ fact }) => fact === 'own-rule') ||
      (scene.between ?? scene.ahead).every((each) => named.includes(each)),
  )
  ok(!scene.higher || absentBetween(scene) === 0 || facts.some(({ fact }) => fact === 'absent-between'))
}
