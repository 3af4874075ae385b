import { expect, test } from 'vitest'
import { commandSchema } from '../../../core/commands'
import { solve } from '../../../core/systems'
import { decideAgain } from '../../../core/waiting/decide-again'
import { effectOf } from '../../../core/waiting/effect'
import { finish } from '../../../core/work'
import { attempt, CONTEXT, event, pair, play, run, runConfirmed } from '../support'

/** The server's decision on a command that a desk decided first, if other commands have come in between. */
function meeting(atDesk, command, meanwhile = [], context = {}) {
  const effect = effectOf(atDesk, command, attempt(atDesk, command))
  const waiting = { command: commandSchema.parse(command), effect }
  const decision = decideAgain(runConfirmed(atDesk, ...meanwhile), waiting, { ...CONTEXT, ...context })
  return decision.status === 'pending' ? decision.resume(finish(solve(decision.task))) : decision
}

const paired = pair(event())
const result = (board, given) => ({ type: 'set-result', round: 1, board, result: given })
const onBlank = (board, given) => ({ ...result(board, given), expect: { result: null } })
const entry = (name) => ({ type: 'add-players', players: [{ name }] })
const roundTwo = { type: 'pair-round', round: 2 }

test('a result goes through beside another board’s, and after a name was corrected', () => {
  const correction = { type: 'edit-player', player: 'p1', changes: { name: 'Anna' } }
  expect(meeting(paired, onBlank(1, '1-0'), [result(2, '0-1'), correction]).log).toMatchObject([{ white: 'Anna' }])
})

test('the same result from somebody else is no conflict, and another one is', () => {
  expect(meeting(paired, onBlank(1, '1-0'), [result(1, '1-0')])).toMatchObject({ status: 'accepted', log: [] })
  expect(meeting(paired, onBlank(1, '1-0'), [result(1, '0-1')]).refusal.code).toBe('board-changed')
})

test('a command that expects nothing still replaces nothing unseen', () => {
  expect(meeting(paired, result(1, '1-0'), [result(1, '0-1')]).refusal.code).toBe('effect-differs')
  expect(meeting(paired, { type: 'unpair-round', round: 1 }, [result(1, '0-1')]).refusal.code).toBe('effect-differs')
})

test('of several results, those that a colleague has entered alike are left out', () => {
  const results = [1, 2].map((board) => ({ board, result: '1-0', expect: { result: null } }))
  expect(meeting(paired, { type: 'set-results', round: 1, results }, [result(1, '1-0')]).log).toMatchObject([
    { board: 2 },
  ])
})

test('children who are entered while a colleague makes the event public get short names, unless one was chosen', () => {
  const child = { type: 'add-players', players: [{ name: 'Keller, Mia', birthDate: '2016' }] }
  const open = { type: 'set-publishing', visibility: 'link' }
  const names = (command, meanwhile) => meeting(event(), command, [meanwhile]).tournament.publishing.names
  expect([names(child, open), names(open, child)]).toEqual(['initial', 'initial'])
  expect([names(child, { ...open, names: 'full' }), names(entry('Xan'), open)]).toEqual(['full', 'full'])
})

test('a new player or category does not get another id than the desk gave out', () => {
  for (const command of [entry('Xan'), { type: 'save-category', category: { name: 'Juniors' } }]) {
    expect(meeting(event(), command).status).toBe('accepted')
    expect(meeting(event(), command, [entry('Zoe')]).refusal.code).toBe('effect-differs')
  }
})

test('a pairing stands if its boards do, whoever made them first', () => {
  expect(meeting(play(event()), roundTwo).tournament.rounds).toHaveLength(2)
  expect(meeting(play(event()), roundTwo, [roundTwo])).toMatchObject({ status: 'accepted', log: [] })
})

test('other boards are refused, from the engine or from a colleague', () => {
  for (const meanwhile of [[result(1, '0-1')], [result(1, '0-1'), roundTwo]]) {
    expect(meeting(play(event()), roundTwo, meanwhile).refusal).toEqual({ code: 'boards-differ', round: 2 })
  }
})

test('a lot must fall as it did at the desk', () => {
  const atDesk = run(paired, { type: 'update-settings', changes: { chess960: true } })
  const draw = { type: 'draw-start-position', round: 1 }
  expect(meeting(atDesk, draw).status).toBe('accepted')
  expect(meeting(atDesk, draw, [], { seed: 2 }).refusal.code).toBe('effect-differs')
})

test('a role that is too low pairs nothing, but need not if a colleague has paired the same boards', () => {
  expect(meeting(play(event()), roundTwo, [], { role: 'arbiter' }).refusal.code).toBe('forbidden')
  expect(meeting(play(event()), roundTwo, [roundTwo], { role: 'arbiter' }).log).toEqual([])
})

test('a choice of full names that waited does not undo a colleague’s choice of short ones', () => {
  const names = (form) => ({ type: 'set-publishing', names: form })
  const publish = { type: 'publish-round', round: 1, names: 'full', confirm: ['tournament-becomes-public'] }
  expect(meeting(paired, names('full'), [names('initial')]).refusal.code).toBe('effect-differs')
  expect(meeting(paired, publish, [names('initial')]).refusal.code).toBe('effect-differs')
  expect(meeting(paired, names('initial'), [names('full')]).tournament.publishing.names).toBe('initial')
})
