import assert from 'node:assert/strict'
import { ABSOLUTE, differenceOf, MILD, STRONG } from '../../dutch/literal/players'
import { bracketOf, idsOf, opponentIn, withoutOwnRules } from './crosstable'
import {
  alternativeTo,
  checkClosed,
  checkDrawback,
  checkStep,
  decidingCriterion,
  firstChanged,
  mayMeet,
  pairedUnder,
} from './supposing'

const { ok, equal, deepEqual } = assert

const halvesOf = (players, size) => players.slice(0, size).map(({ id }, at) => [id, players[size + at].id])
const plainPairs = ({ remainder, pairs, mdpPairs }) => halvesOf(remainder, pairs.length - mdpPairs.length)
const scored = ({ id, score }) => ({ id, score })

/** Those whom a moved-down player could choose from, in order: the group, less whom the higher ones took. */
function lineFor({ bracket }, player) {
  const ahead = bracket.mdpPairs.filter(([mdp]) => mdp.rank < player.rank)
  return { ahead: ahead.map(idsOf), line: idsOf(bracket.residents.filter((each) => !ahead.flat().includes(each))) }
}

/** Checks that the option is what it is said to be, and gives the condition that it stands for. */
function conditionOf(scene, fact) {
  const { table, bracket } = scene
  const { score, downfloaters, residents } = bracket
  const [player, other] = [table.player(fact.player), table.player(fact.other)]
  const floatInstead = {
    downfloaters: [{ player: fact.other, from: score }],
    stays: [{ player: fact.player, on: score }],
  }
  const meeting = [fact.player, fact.other]
  switch (fact.option) {
    case 'halves':
      equal(opponentIn({ pairs: plainPairs(bracket) }, fact.player), fact.other)
      return { forcedPairs: [meeting] }
    case 'left-over':
      ok(!plainPairs(bracket).flat().includes(fact.other) && downfloaters.includes(player))
      return floatInstead
    case 'in-line': {
      const { ahead, line } = lineFor(scene, player)
      equal(fact.other, line[scene.passed])
      equal(fact.isTop, other === residents[0])
      return { forcedPairs: [...ahead, meeting] }
    }
    case 'first-pick': {
      const { ahead, line } = lineFor(scene, player)
      deepEqual([opponentIn(table.answer, fact.player), player.rank < scene.higher.rank], [fact.instead, true])
      ok(line.slice(0, line.indexOf(fact.instead)).includes(fact.other))
      return { forcedPairs: [...ahead, meeting] }
    }
    case 'move-down':
      equal(
        other,
        residents.findLast((each) => !downfloaters.includes(each)),
      )
      ok(other.rank > player.rank)
      return floatInstead
    case 'bye':
      equal(
        other,
        table.ranked.findLast(({ barredFromBye }) => !barredFromBye),
      )
      return { bye: fact.other }
    case 'together':
      ok(downfloaters.includes(player) && downfloaters.includes(other))
      return { forcedPairs: [meeting] }
    default:
      ok(downfloaters.includes(player))
      return { stays: [{ player: fact.player, on: score }] }
  }
}

function checkWhyNot(scene, fact) {
  const { table, bracket } = scene
  const condition = conditionOf(scene, fact)
  if (fact.objection === 'loses') {
    ok(fact.drawback.verdict.kind !== 'order' || fact.drawback.cause, 'the fixed order alone is no reason')
    return checkDrawback(table, bracket.score, condition, fact.drawback)
  }
  const other = alternativeTo(table, bracket.score, condition)
  const score = firstChanged(table, other)
  equal(decidingCriterion(table, other, score), undefined)
  checkStep(table, other, fact.step, score)
  // Where the plain order was named, the fixed order cannot be what speaks against it.
  if (fact.objection === 'later') return equal(fact.option, 'together')
  if (fact.objection === 'taken')
    return ok(bracket.mdpPairs.some((pair) => String(idsOf(pair)) === String([fact.by, fact.other])))
  equal(fact.objection, 'plain-order-fails')
  const playing = bracket.remainder.filter(({ id }) => fact.pairs.flat().includes(id))
  deepEqual(fact.pairs, fact.option === 'halves' ? plainPairs(bracket) : halvesOf(playing, plainPairs(bracket).length))
  equal(idsOf(playing).includes(fact.other), fact.option === 'halves')
  const forcedPairs = [...bracket.mdpPairs.map(idsOf), ...fact.pairs]
  return checkDrawback(
    table,
    bracket.score,
    { forcedPairs, ...(condition.bye && { bye: condition.bye }) },
    fact.drawback,
  )
}

/** What a player was due, as C.04.3 1.7 orders the claims. */
const claimOf = ({ strength, colours }) =>
  100 * strength + (strength === ABSOLUTE ? Math.abs(differenceOf(colours)) : 0)

function checkClash({ table }, { winner, loser, colour }) {
  const [one, other] = [winner, loser].map(table.player)
  deepEqual(
    [one.wants, other.wants, colourNow(table, winner), opponentIn(table.answer, winner)],
    [colour[0], colour[0], colour, loser],
  )
  const games = (id) =>
    table
      .cells(id)
      .flatMap((cell, at) => (cell.colour ? { ...cell, round: at + 1 } : []))
      .reverse()
  const [own, others] = [games(winner), games(loser)]
  const back = own.findIndex((game, at) => others[at] && others[at].colour !== game.colour)
  return {
    lead: claimOf(one) - claimOf(other),
    differed: back < 0 ? null : [own[back], others[back]],
    isHigher: one.rank < other.rank,
  }
}

const colourNow = ({ answer }, id) => (answer.pairs.some(([white]) => white === id) ? 'white' : 'black')

/** `scene` has the page's `higher` and `lower` player, and the `bracket` that the fact is about. */
const CHECKS = {
  'all-level': ({ table }) => ok(table.input.round === 1 && table.ranked.every(({ score }) => score === 0)),
  'same-score': ({ higher, lower }, { players, group }) =>
    deepEqual([players.toSorted(), higher.score, lower.score], [[higher.id, lower.id].sort(), group, group]),
  virtual({ table }, { players }) {
    deepEqual(players, idsOf(players).map(table.player).map(scored))
    ok(players.some(({ id }) => table.round.virtualPoints[id]))
  },
  'only-two': ({ table, bracket, higher, lower }, { absent }) =>
    deepEqual([bracket.residents, absent], [[higher, lower], table.absentOn(bracket.score)]),
  'only-two-left': ({ bracket, higher, lower }) => deepEqual(bracket.remainder, [higher, lower]),
  halves({ bracket, higher, lower }, fact) {
    deepEqual([fact.size, fact.upper, fact.lower], [bracket.remainder.length, higher.id, lower.id])
    deepEqual(plainPairs(bracket)[fact.place - 1], [higher.id, lower.id])
  },
  'first-of-the-best': ({ table, bracket }, { players }) =>
    equal(opponentIn(pairedUnder(table, bracket.score), players[0]), players[1]),
  'moved-down': ({ higher, lower }, fact) =>
    deepEqual([fact.higher, fact.lower, higher.score > lower.score], [scored(higher), scored(lower), true]),
  'paired-first': ({ bracket }, { pairs, top }) =>
    deepEqual([pairs, top], [bracket.mdpPairs.map(idsOf), bracket.residents[0].id]),
  'paired-before': (scene, { pairs, top }) =>
    deepEqual([pairs, top], [lineFor(scene, scene.higher).ahead, scene.bracket.residents[0].id]),
  'top-taken': ({ bracket }, { top, by }) =>
    equal(bracket.mdpPairs.find(([, each]) => each === bracket.residents[0] && each.id === top)[0].id, by),
  'top-left'(scene, { top, player }) {
    deepEqual([player, top, top], [scene.higher.id, scene.lower.id, scene.bracket.residents[0].id])
    ok(lineFor(scene, scene.higher).ahead.length > 0)
  },
  'in-line'(scene, { player, other, isTop }) {
    const { higher, lower, bracket, passed } = scene
    deepEqual(
      [player, other, other, isTop],
      [higher.id, lower.id, lineFor(scene, higher).line[passed], lower === bracket.residents[0]],
    )
  },
  alone: ({ table, bracket }, { player, absent }) =>
    deepEqual([idsOf(bracket.members), absent], [[player], table.absentOn(bracket.score)]),
  nobody({ table, bracket, higher }, { player, obstacles, absent }) {
    checkClosed(table, player, higher.score > bracket.score ? bracket.residents : bracket.members, obstacles)
    deepEqual([player, absent], [higher.id, table.absentOn(bracket.score)])
  },
  'left-over'({ table, bracket, higher }, { size, count, fromAbove, absent }) {
    const { members, downfloaters, mdps, score } = bracket
    deepEqual(
      [size, count, fromAbove, absent],
      [members.length, downfloaters.length, mdps.length, table.absentOn(score)],
    )
    ok(downfloaters.includes(higher))
  },
  'left-with': ({ table, bracket, higher }, { player, obstacles }) =>
    checkClosed(
      table,
      player,
      bracket.downfloaters.filter((each) => !mayMeet(table, higher, each)),
      obstacles,
    ),
  'last-in-group'({ table, bracket }, { player, isVeryLast }) {
    const after = bracket.residents.filter(({ rank }) => rank > table.player(player).rank)
    deepEqual([after.filter((each) => !bracket.downfloaters.includes(each)), isVeryLast], [[], after.length === 0])
  },
  'passed-through': ({ bracket }, { player }) =>
    ok([bracket.mdps, bracket.downfloaters].every((some) => idsOf(some).includes(player))),
  'odd-field': ({ table }, { size }) => deepEqual([size, size % 2], [table.ranked.length, 1]),
  'bye-score'({ table, higher }, { player }) {
    deepEqual(player, scored(higher))
    const lower = table.ranked.filter(({ score }) => score < higher.score)
    const isForced = table.input.byeWishes[higher.id] === 'must'
    const isOpen = ({ id }) => table.input.byeWishes[id] !== 'never' && pairedUnder(table, higher.score, { bye: id })
    ok(isForced || !lower.some(isOpen))
  },
  'barred-from-bye': ({ table, higher }, { players }) =>
    deepEqual(players, idsOf(table.ranked.filter((each) => each.rank > higher.rank && each.barredFromBye))),
  'last-for-bye': ({ table }, { player }) =>
    equal(table.ranked.findLast(({ barredFromBye }) => !barredFromBye).id, player),
  'why-not': checkWhyNot,
  // FIDE's rules alone pair the round otherwise, from this bracket down.
  'own-rule'({ table, bracket }) {
    const plain = pairedUnder(withoutOwnRules(table), bracket.score)
    ok(table.ranked.some(({ id }) => opponentIn(plain, id) !== opponentIn(table.answer, id)))
  },

  'both-get-due': ({ table }, { white, black }) =>
    deepEqual([table.player(white).wants, table.player(black).wants, colourNow(table, white)], ['w', 'b', 'white']),
  'only-one-due'({ table }, { player, colour }) {
    const wants = [player, opponentIn(table.answer, player)].map((id) => table.player(id).wants)
    deepEqual([wants, colourNow(table, player)], [[colour[0], null], colour])
  },
  'stronger-claim': (scene, fact) => ok(checkClash(scene, fact).lead > 0),
  'last-difference'(scene, fact) {
    const { lead, differed } = checkClash(scene, fact)
    deepEqual([lead, differed.map(({ round }) => round), differed[1].colour], [0, fact.rounds, fact.colour[0]])
  },
  'higher-ranked': (scene, fact) => deepEqual(checkClash(scene, fact), { lead: 0, differed: null, isHigher: true }),
  'by-lot'({ table, higher, lower }, { player, place, initial, colour }) {
    deepEqual([higher.colours + lower.colours, player, place], ['', higher.id, higher.place])
    deepEqual(
      [initial, colour, colour === initial],
      [table.input.initialColour, colourNow(table, player), place % 2 === 1],
    )
  },
  due({ table }, { player, colour, because }) {
    const { wants, strength, colours } = table.player(player)
    const absolute = Math.abs(differenceOf(colours)) > 1 ? 'two-more' : 'two-running'
    deepEqual(
      [colour[0], because],
      [wants, { [MILD]: 'alternation', [STRONG]: 'one-more', [ABSOLUTE]: absolute }[strength]],
    )
  },
  'no-game-yet': ({ table }, { player }) => equal(table.player(player).colours, ''),
  skipped({ table }, { player, rounds }) {
    const cells = table.cells(player)
    ok(
      rounds.every((round) => !cells[round - 1].colour && cells.slice(round).filter(({ colour }) => colour).length < 2),
    )
  },
}

export const DUTCH_FACTS = Object.keys(CHECKS)

/** What a page must not leave out: who took or passed by the top of the group, and a rule that alone made a float or the bye. */
function checkWhole(table, { kind, facts }, higher, lower) {
  const says = (...names) => facts.some(({ fact }) => names.includes(fact))
  if (kind === 'opponent' && higher.score > lower.score && !says('own-rule')) {
    const { mdpPairs, residents } = bracketOf(table, table.answer, lower.score)
    const taker = mdpPairs.find(([mdp, opponent]) => mdp !== higher && opponent === residents[0])
    ok(!taker || says(taker[0].rank < higher.rank ? 'paired-before' : 'top-taken'), 'who took the top is told')
    const [first] = mdpPairs
    const isTold = (left) => facts.some(({ option, other }) => option === 'first-pick' && other === left.id)
    ok(first[0] === higher || first[1] === residents[0] || isTold(residents[0]), 'why the top was passed by is told')
    const isPassedBy = mdpPairs.some(([mdp, opponent]) => mdp.rank < higher.rank && opponent.rank > lower.rank)
    ok(!isPassedBy || isTold(lower), 'why a higher floater passed this opponent by is told')
  }
  if (kind !== 'float' && kind !== 'bye') return
  const plain = pairedUnder(withoutOwnRules(table), higher.score)
  const opponent = table.player(opponentIn(plain, higher.id))
  if (opponent && (kind === 'bye' || opponent.score >= higher.score)) ok(says('own-rule'), 'the rule is told')
}

/** Throws unless every fact of this player's page is true of the crosstable. */
export function checkDutchPage(table, id, stories) {
  const seats = [id, opponentIn(table.answer, id) ?? id].map(table.player)
  const [higher, lower] = seats.sort((a, b) => a.rank - b.rank)
  for (const story of stories) {
    const scene = { table, higher, lower, passed: 0 }
    let score = story.kind === 'opponent' ? lower.score : higher.score
    for (const fact of story.facts) {
      score = fact.group ?? score
      scene.bracket = bracketOf(table, table.answer, score)
      CHECKS[fact.fact](scene, fact)
      if (fact.option === 'in-line') scene.passed++
    }
    checkWhole(table, story, higher, lower)
  }
}

/** The same for a candidate in the answer to an arbiter's question. */
export function checkAlternative(table, question, alternative) {
  const [player, other] = [question.player, alternative.player]
  const { from = Math.max(table.player(player).score, table.player(other).score) } = question
  const conditions = {
    float: { downfloaters: [{ player: other, from }], stays: [{ player, on: from }] },
    bye: { bye: other },
    pair: { forcedPairs: [[player, other]] },
  }
  checkDrawback(table, from, conditions[question.kind], alternative)
}
