import assert from 'node:assert/strict'
import { keizerLadder } from '../../../../core/standings/keizer/ladder'
import { canPair, opponentIn } from './crosstable'

const { ok, equal, deepEqual } = assert

/** The ladder before a round, with what the crosstable says of those on it. */
export function ladderBefore(tournament, table) {
  const { input, answer, cells } = table
  const order = keizerLadder(tournament, input.round - 1).rungs.map(({ player }) => player.id)
  const present = order.filter((id) => input.ids.includes(id))
  const count = (id, test) => cells(id).filter(test).length
  const metIn = (one, other) => cells(one).findLastIndex(({ opponent }) => opponent === other) + 1
  const { rematchGap } = tournament.settings.keizer
  const byGap = rematchGap === null ? 0 : Math.max(0, input.round - rematchGap - 1)
  return {
    answer,
    present,
    metIn,
    byGap,
    repeatsUpTo: Math.max(byGap, ...answer.pairs.map((pair) => metIn(...pair))),
    placed: (id) => ({ id, place: order.indexOf(id) + 1 }),
    whites: (id) => count(id, ({ colour }) => colour === 'w'),
    byes: (id) => count(id, ({ bye }) => bye === 'pairing-allocated'),
    hadFull: (id) => count(id, ({ bye }) => bye === 'full') > 0,
    isApart: (...pair) =>
      input.apart.some(({ players, strength }) => strength === 'rule' && pair.every((id) => players.includes(id))),
  }
}

/** Who was before this player in line, for the bye or as the opponent, and who was still to be paired. */
function sceneOf(ladder, id) {
  const { present, answer, hadFull, byes, placed } = ladder
  const opponent = opponentIn(answer, id)
  if (!opponent) {
    const claim = (each) => 10_000 * hadFull(each) + 100 * byes(each) - placed(each).place
    const ahead = present.filter((each) => claim(each) < claim(id)).sort((a, b) => claim(a) - claim(b))
    return { ...ladder, id, waiting: present, ahead }
  }
  const [higher, lower] = present.filter((each) => each === id || each === opponent)
  const isFree = (each) =>
    [each, opponentIn(answer, each)].every((one) => present.indexOf(one) >= present.indexOf(higher))
  const waiting = present.filter((each) => each !== higher && isFree(each))
  return { ...ladder, id, higher, lower, waiting, ahead: waiting.slice(0, waiting.indexOf(lower)) }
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

const noneFrees = (scene, { players }) =>
  ok(players.every((id) => scene.ahead.includes(id) && !pairsWithout(scene, id, true)))
const whiteOf = ({ answer, id }) => answer.pairs.find((pair) => pair.includes(id))

const CHECKS = {
  nearest: ({ placed, higher, lower, ahead }, fact) =>
    deepEqual([fact.higher, fact.lower, fact.isNext], [placed(higher), placed(lower), ahead.length === 0]),
  'already-met': ({ ahead, higher, metIn, repeatsUpTo }, { games }) =>
    ok(
      games.every(
        ({ player, round }) => ahead.includes(player) && metIn(higher, player) === round && round > repeatsUpTo,
      ),
    ),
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
  rematch(scene, { round, because }) {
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
  const named = facts.flatMap(({ players = [], games = [] }) => [...players, ...games.map(({ player }) => player)])
  ok(facts.some(({ fact }) => fact === 'own-rule') || scene.ahead.every((each) => named.includes(each)))
}
