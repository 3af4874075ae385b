import { expect, test } from 'vitest'
import { copyOfSettings } from '../../core/clubs/copy'
import { findAmong, updatedWith } from '../../core/clubs/people'
import { waitingFor } from '../../core/clubs/waiting'
import { newPlayer } from '../../core/model/defaults'
import { CONTEXT, enterResults, event, pair, play, runConfirmed } from './support'

const waits = (tournament) => Object.values(waitingFor(tournament)).join(' ')

test('an event waits for entries, a pairing, its publication, results, a postponed game, and then for nothing', () => {
  const entered = runConfirmed(event({ roundCount: 1, postponedGames: true }), {
    type: 'set-publishing',
    visibility: 'link',
  })
  const paired = pair(entered)
  const edited = runConfirmed(paired, {
    type: 'edit-round',
    round: 1,
    edit: { kind: 'trade-seats', player: 'p1', other: 'p3' },
  })
  const playing = enterResults(runConfirmed(paired, { type: 'publish-round', round: 1 }), [null, '1-0', '1-0', '1-0'])
  const postponed = runConfirmed(playing, { type: 'postpone-game', round: 1, board: 1, by: 'white' })
  const finished = runConfirmed(postponed, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  expect([event({ players: 1 }), entered, paired, edited, playing, postponed, finished].map(waits)).toEqual([
    'entries 0 0',
    'pairing 1 0',
    'publication 1 0',
    'hand-edit 1 0',
    'results 1 1',
    'postponed 0 1',
    'nothing 0 0',
  ])
})

test('a private event never waits for publication', () => {
  expect(waits(pair(event()))).toBe('results 1 4')
})

test('a copy keeps the settings and the days between rounds, but nothing about the players', () => {
  const schedule = ['2026-03-23', '2026-03-30', '2026-04-13'].map((date) => ({ date, time: '20:00' }))
  const rule = (who) => ({
    type: 'save-restriction',
    restriction: { who, rounds: { kind: 'all' }, strength: 'weak-wish' },
  })
  const source = runConfirmed(
    event({ roundCount: 3, schedule, tieBreaks: ['SB'] }),
    { type: 'set-publishing', visibility: 'listed' },
    rule({ kind: 'players', players: ['p1', 'p2'] }),
    rule({ kind: 'club', only: [] }),
  )
  const copy = copyOfSettings(play(source), { name: 'Autumn open', firstDay: '2026-10-19' }, CONTEXT)
  expect(copy).toMatchObject({ players: [], rounds: [], publishing: { visibility: 'private' } })
  expect(copy.settings).toMatchObject({
    name: 'Autumn open',
    tieBreaks: ['SB'],
    restrictions: [{ who: { kind: 'club' } }],
  })
  expect(copy.settings.schedule).toEqual(
    ['2026-10-19', '2026-10-26', '2026-11-09'].map((date) => ({ date, time: '20:00' })),
  )
})

const person = (details) => newPlayer('p0', { name: 'Visser, Anna', ...details })

test.each([
  [{}, { name: 'ANNA VISSER' }, true],
  [{ fideId: '1' }, { name: 'Bakker, Anna', fideId: '1' }, true],
  [{ birthDate: '2001' }, { birthDate: '2001-05-06' }, true],
  [{ fideId: '1' }, { fideId: '2' }, false],
  [{ birthDate: '1970' }, { birthDate: '2001' }, false],
  [{ nationalId: '7', federation: 'NED' }, { name: 'Əliyev, Rauf', nationalId: '7', federation: 'AZE' }, false],
  [{ nationalId: '7' }, { nationalId: '8' }, false],
])('%o and %o are one person: %s', (listed, offered, isSame) => {
  expect(findAmong([person(listed)], [person(offered)])[0] !== undefined).toBe(isSame)
})

test('an update keeps what the newer record lacks, and shows nobody who was hidden', () => {
  const old = person({ fideRating: 1800, title: 'WFM', birthDate: '2001-05-06', hidden: true })
  expect(updatedWith(old, person({ fideRating: 1850, birthDate: '2001' }))).toMatchObject({
    fideRating: 1850,
    title: 'WFM',
    hidden: true,
    birthDate: '2001-05-06',
  })
})
