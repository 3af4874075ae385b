import assert from 'node:assert/strict'
import { opponentIn } from './crosstable'

/** A page tells of the moment of pairing. These check that it says so wherever today's tables would contradict it. */

const { ok, equal, deepEqual } = assert

const namedIn = (stories) => [...new Set(JSON.stringify(stories).match(/\bp\d+\b/g))]
const noteOf = (notes, name) => notes.find(({ fact }) => fact === name)

function checkPostponed({ today, answer }, id, notes) {
  const games = noteOf(notes, 'postponed')?.games ?? []
  for (const { white, black, round } of games) {
    const { isOpen, colour, opponent } = today.cells(white)[round - 1]
    deepEqual([isOpen, colour, opponent], [true, 'w', black])
  }
  const own = games.filter(({ white, black }) => white === id || black === id)
  if (opponentIn(answer, id)) equal(own.length, today.cells(id).filter(({ isOpen }) => isOpen).length)
}

const gamesOf = (table, id) => String(table.cells(id).map(({ colour, opponent }) => [colour, opponent]))

export function checkDutchNotes(table, id, stories, notes) {
  const { today, input, answer } = table
  const hasChanged = (each) =>
    table.scoreOf(each) !== today.scoreOf(each) || gamesOf(table, each) !== gamesOf(today, each)
  const groups = [id, opponentIn(answer, id) ?? id].map(table.scoreOf)
  const named = namedIn(stories)
  const isConcerned = (each) =>
    named.includes(each) || [table, today].some(({ scoreOf }) => groups.includes(scoreOf(each)))
  const told = noteOf(notes, 'results-of-then')?.players ?? []
  ok(told.every(hasChanged), 'only changes are told')
  ok(
    input.ids.every((each) => !hasChanged(each) || !isConcerned(each) || told.includes(each)),
    'a change is told',
  )
  checkPostponed(table, id, notes)
}

/** `order` is the ladder before the round as it is published today. */
export function checkKeizerNotes(table, ladder, order, id, stories, notes) {
  const named = namedIn(stories)
  const moved = order
    .map((each, at) => ({ id: each, place: at + 1 }))
    .filter((each) => named.includes(each.id) && ladder.placed(each.id).place !== each.place)
  const places = noteOf(notes, 'places-of-then')
  deepEqual(places?.today ?? [], moved, 'a place that differs from the published one is told')
  const rowsOf = ({ cells }) => JSON.stringify(order.map(cells))
  ok(!places || rowsOf(table) !== rowsOf(table.today), 'only a changed result changes the ladder')

  const told = noteOf(notes, 'results-of-then')?.players ?? []
  const whites = ({ cells }, each) => cells(each).filter(({ colour }) => colour === 'w').length
  ok(
    told.every((each) => gamesOf(table, each) !== gamesOf(table.today, each)),
    'only changes are told',
  )
  ok(
    named.every((each) => whites(table, each) === whites(table.today, each) || told.includes(each)),
    'a change is told',
  )
  checkPostponed(table, id, notes)
}

/** The other boards that a fact tells as they really are. */
function boardsIn(fact) {
  const step = fact.step?.player ? [[fact.step.player, fact.step.earlier]] : []
  if (fact.fact === 'paired-first' || fact.fact === 'paired-before') return fact.pairs
  if (fact.fact === 'top-taken') return [[fact.top, fact.by]]
  if (fact.option === 'first-pick') return [[fact.player, fact.instead], ...step]
  return fact.objection === 'taken' ? [[fact.by, fact.other], ...step] : step
}

/** After a hand edit, spectators are told of no board that is not on the sheet. */
export function checkNoReplacedBoard({ today }, stories) {
  for (const [one, other] of stories.flatMap(({ facts }) => facts.flatMap(boardsIn))) {
    ok(today.round.boards.some(({ white, black }) => [white, black].every((id) => id === one || id === other)))
  }
}
