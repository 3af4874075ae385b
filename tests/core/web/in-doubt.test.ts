import { createComputed, createRoot } from 'solid-js'
import { expect, test } from 'vitest'
import { event, idOf, pair, sheet } from '../support'
import { cutOffDesk, reconnect } from './cut-off-desk'
import { done, FATES, pass, withFakeTime } from './desk'

/** Commands whose fate a desk does not know, in the orders of events that are too rare to leave to the model test. */

withFakeTime()

const entry = (name) => ({ type: 'add-players', players: [{ name }] })
const withdrawal = (tab, name) => ({ type: 'set-status', player: idOf(tab.shown(), name), status: 'withdrawn' })
const newcomers = ({ players }) => players.slice(4).map(({ name, status }) => `${name} ${status}`)

test('a player who is stored under one id keeps it, although an earlier entry is set aside before the answer', async () => {
  const { server, desk, tab } = await cutOffDesk()
  await done(tab.post(entry('Xan')))
  await done(tab.post(entry('Yara')))
  await reconnect(desk, FATES.answerLost)
  await done(tab.post(withdrawal(tab, 'Yara')))
  await done(tab.setAside(tab.unsent()[0].key))
  await reconnect(desk)
  expect(newcomers(server.tournament)).toEqual(['Xan active', 'Yara withdrawn'])
  expect(tab.unsent()).toEqual([])
})

test('so does one who is overtaken by an earlier entry that is sent again', async () => {
  const { server, desk, tab } = await cutOffDesk()
  await done(tab.post(entry('Xan')))
  await done(tab.setAside(tab.unsent()[0].key))
  await done(tab.post(entry('Yara')))
  await done(tab.post({ type: 'edit-player', player: idOf(tab.shown(), 'Yara'), changes: { club: 'North' } }))
  await reconnect(desk, FATES.answerLost)
  await done(tab.post(withdrawal(tab, 'Yara')))
  await done(tab.putBack([tab.unsent()[0].key]))
  await reconnect(desk)
  expect(newcomers(server.tournament)).toEqual(['Yara withdrawn', 'Xan active'])
  expect(tab.unsent()).toEqual([])
})

test('an entry whose id was taken is stored once, although the browser had no room to note its second try', async () => {
  const { server, desk, tab } = await cutOffDesk()
  await done(tab.post(entry('Xan')))
  await done(tab.post(withdrawal(tab, 'Xan')))
  await pass()
  server.take(entry('Zoe'))
  desk.hasRoom = false
  await reconnect(desk)
  tab.close()
  const reloaded = desk.openTab()
  await pass()
  expect(newcomers(server.tournament)).toEqual(['Zoe active', 'Xan withdrawn'])
  expect(reloaded.unsent()).toEqual([])
})

test('two tabs that gave out one id while the browser had no room do not mix up their players', async () => {
  const { server, desk, tab } = await cutOffDesk()
  const other = desk.openTab()
  await pass(100)
  desk.hasRoom = false
  await done(tab.post(entry('Xan')))
  await done(other.post(entry('Yara')))
  await done(tab.post(withdrawal(tab, 'Xan')))
  desk.hasRoom = true
  await done(tab.post({ type: 'update-settings', changes: { name: 'With room again' } }))
  await done(other.post({ type: 'save-category', category: { name: 'Juniors' } }))
  await pass(100)
  await reconnect(desk)
  expect(newcomers(server.tournament)).toEqual(['Xan active', 'Yara active'])
  expect(tab.unsent()).toMatchObject([{ command: { type: 'set-status' }, refusal: { code: 'effect-differs' } }])
})

test('two tabs without a lock that hear of a taken id at the same moment enter the player once', async () => {
  const { server, desk, tab } = await cutOffDesk({ hasLocks: false })
  desk.openTab()
  await done(tab.post(entry('Xan')))
  await pass(100)
  server.take(entry('Zoe'))
  await reconnect(desk)
  expect(newcomers(server.tournament)).toEqual(['Zoe active', 'Xan active'])
})

test('an answer that another tab has overtaken does not take the copy back', async () => {
  const { server, desk, tab } = await cutOffDesk({ hasLocks: false })
  const other = desk.openTab()
  await done(tab.post(entry('Xan')))
  await pass(100)
  const revisions = []
  createRoot(() => createComputed(() => revisions.push(tab.ledger.books().copy.revision)))
  desk.fate = () => ({ arrives: [10], back: 4_000 })
  tab.hurry()
  await pass(50)
  desk.fate = () => FATES.sound
  other.hurry()
  await done(other.post(entry('Yara')))
  await pass()
  expect(newcomers(server.tournament)).toEqual(['Xan active', 'Yara active'])
  expect(tab.shown()).toEqual(server.tournament)
  expect(revisions).toEqual(revisions.toSorted())
})

test('boards that a changed result would alter stay on screen, and what follows waits for the choice', async () => {
  const { server, desk, tab } = await cutOffDesk({ tournament: pair(event({ players: 8 })) })
  const results = [1, 2, 3].map((board) => ({ board, result: '1-0' }))
  desk.fate = () => FATES.sound
  server.take({ type: 'set-result', round: 1, board: 4, result: '1-0' })
  await pass(100)
  desk.fate = () => FATES.cut
  await done(tab.post({ type: 'set-results', round: 1, results }))
  await done(tab.post({ type: 'pair-round', round: 2 }))
  await done(tab.post({ type: 'set-result', round: 2, board: 1, result: '0-1' }))
  const onTheWall = sheet(tab.shown(), 2)
  server.take({ type: 'set-result', round: 1, board: 4, result: '0-1' })
  await reconnect(desk)
  expect(tab.unsent().map(({ refusal }) => refusal?.code)).toEqual(['boards-differ', undefined])
  expect(sheet(tab.shown(), 2)).toEqual(onTheWall)
  expect(server.tournament.rounds).toHaveLength(1)

  const [refused] = tab.unsent()
  const { outcome } = await done(tab.tryAgain(refused, 'own-boards'))
  await done(tab.replace(refused.key, outcome.value.unsent))
  await pass()
  expect(sheet(server.tournament, 2)).toEqual(onTheWall)
  expect(server.tournament.rounds[1].boards[0].result).toBe('0-1')
})
