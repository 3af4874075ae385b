import { describe, expect, test } from 'vitest'
import { copyOfSettings } from '../../../core/clubs/copy'
import { asRestored } from '../../../core/commands/restore'
import { newSection } from '../../../core/festivals/new-section'
import { awaitsNameChoice, hasChildren } from '../../../core/public/children'
import { inLanguage } from '../../../core/public/in-language'
import { hallProjection, projection } from '../../../core/public/projection'
import { standingsCard } from '../../../core/views/player-card'
import { rankings } from '../../../core/views/ranking'
import { CONTEXT, event, pair, play, refusalOf, runConfirmed } from '../support'

const TODAY = '2026-05-02'
const OPEN = { type: 'set-publishing', visibility: 'link', newRounds: 'standings' }
const SHORT = { type: 'set-publishing', names: 'initial' }
const hide = (player, hidden = true) => ({ type: 'edit-player', player, changes: { hidden } })
const born = (birthDate) => ({ type: 'add-players', players: [{ name: 'Keller, Mia', birthDate }] })
const category = (name, bounds = {}) => ({ type: 'save-category', category: { name, ...bounds } })
const settings = (changes) => ({ type: 'update-settings', changes })

describe('an event with children', () => {
  test.each([
    [born('2008-05-03'), true],
    [born('2008-05-02'), false],
    [born('2008-05'), true],
    [born('2008'), true],
    [born('2007'), false],
    [born(''), false],
    [category('Pupils', { maxAge: 11 }), true],
    [category('U12'), true],
    [category('U1600', { maxRating: 1599 }), false],
    [category('Seniors', { minAge: 50 }), false],
    [settings({ conditions: { maxAge: 13 } }), true],
    [settings({ name: 'Schoolschaak 2026' }), true],
    [settings({ name: 'Open under 2000' }), false],
  ])('after %j: %s', (command, has) => {
    expect(hasChildren(runConfirmed(event(), command), TODAY)).toBe(has)
  })

  test('has full names for a program, until the desk has asked once', () => {
    const adults = runConfirmed(event(), OPEN)
    const late = runConfirmed(adults, born('2016'))
    const kept = runConfirmed(late, { type: 'set-publishing', names: 'full' }, born('2017'))
    const all = [adults, late, kept, runConfirmed(late, SHORT), runConfirmed(event(), born('2016'))]
    expect(all.map((each) => awaitsNameChoice(each, TODAY))).toEqual([false, true, false, false, false])
    expect(projection(late).players.at(-1).name).toBe('Keller, Mia')
  })

  test.each([
    [
      'section',
      (model) => newSection('Open', { label: 'U8', system: 'swiss', roundCount: 5, timeZone: 'UTC' }, model, CONTEXT),
    ],
    ['copy', (model) => copyOfSettings(model, { name: 'U8' }, CONTEXT)],
  ])('is asked about as a new %s, unless its model has short names', (_, make) => {
    const beside = (names) => runConfirmed(make(runConfirmed(event(), { type: 'set-publishing', names })), OPEN)
    expect(['full', 'initial'].map((names) => awaitsNameChoice(beside(names), TODAY))).toEqual([true, false])
  })

  test('goes public and gets short names in one step, which a copy keeps', () => {
    const paired = pair(runConfirmed(event(), born('2016')))
    const published = runConfirmed(paired, { type: 'publish-round', round: 1, names: 'initial', hideClubs: true })
    expect(projection(published).players.at(-1).name).toBe('Mia K.')
    const { publishing } = copyOfSettings(published, { name: 'Next year' }, CONTEXT)
    expect(publishing).toEqual({ ...published.publishing, visibility: 'private' })
  })
})

/** Equal ratings, and first names in the opposite order to the surnames. */
const PLAYERS = ['Aal, Zoe', 'Bos, Yara', 'Cox, Xavi', 'Dam, Wim', 'Eck, Vera', 'Fox, Uma', 'Gil, Tom', 'Hol, Sam'].map(
  (name, at) => ({
    name,
    fideRating: at === 2 ? 1733 : 1800 - 100 * (at % 3),
    title: 'WCM',
    federation: 'NED',
    club: 'Lindenschool',
    fideId: `1000${at}`,
    birthDate: at % 2 ? '1990' : '2016',
  }),
)

const withheld = (tournament) => runConfirmed(tournament, SHORT, hide('p3'), hide('p6'))

test.each([
  { tieBreaks: ['ARO', 'TPR', 'PTP', 'APRO', 'APPO', 'TPN'] },
  { extraPoints: { kind: 'handicap', bands: [{ rating: 1700, points: 100 }], counted: true } },
  { system: 'round-robin', roundCount: 7, tieBreaks: ['ARO'] },
  { system: 'keizer' },
  { pairByCategory: true },
])('with short and hidden names every table is still the organiser’s: %j', ({ pairByCategory = false, ...rules }) => {
  const groups = [
    category('Under 12', { maxAge: 11 }),
    category('Adults', { minAge: 18 }),
    settings({ pairByCategory }),
  ]
  const entered = runConfirmed(event({ players: PLAYERS, ...rules }), OPEN, ...groups)
  const played = withheld(
    play(entered, rules.system === 'round-robin' ? 1 : 2, ({ number }) => (number % 2 ? '1-0' : '1/2-1/2')),
  )
  const tables = (tournament) =>
    [null, ...played.settings.categories.map(({ id }) => id)]
      .flatMap((id) => rankings(tournament, { category: id }))
      .map(({ rows }) => rows.map(({ id, rank, points, values }) => [id, rank, points, values]))
  expect(tables(projection(played))).toEqual(tables(played))
})

describe('a hidden player', () => {
  const entered = runConfirmed(
    event({ players: PLAYERS, tieBreaks: ['RTNG', 'ARO'] }),
    OPEN,
    category('U12', { maxAge: 11 }),
  )
  const hidden = runConfirmed(play(entered), hide('p3'))

  test('has a number in the reader’s language and nothing else, also in the hall of a private event', () => {
    const inHall = hallProjection(runConfirmed(hidden, { type: 'set-publishing', visibility: 'private' }))
    const blank = { title: null, federation: '', club: '', fideId: '', fideRating: null, categories: [] }
    expect(inLanguage(inHall, 'nl').players[2]).toMatchObject({ name: 'Anoniem 3', ...blank })
    expect(inHall.players[3]).toMatchObject({ name: 'Dam, Wim', fideId: '10003', club: 'Lindenschool' })
  })

  test('has no rating in their own tie-break, nor in an opponent’s working or performance', () => {
    const own = standingsCard(projection(hidden), 'p3', 1)
    const opponent = standingsCard(projection(hidden), own.lines[0].opponent.id, 1)
    expect([own.row.rating, own.row.values[0], own.ranking.working('p3', 0).value]).toEqual([null, null, null])
    expect([opponent.performance, opponent.averageOpponent]).toEqual([null, null])
    expect(opponent.ranking.working(opponent.row.id, 1).parts).toMatchObject([{ unshown: true }])
  })

  test('stays hidden, and names stay short, after going back to any restore point', () => {
    const marks = (tournament) => tournament.players.filter((player) => player.hidden).map(({ id }) => id)
    const present = runConfirmed(entered, SHORT, hide('p3'))
    expect(asRestored(present, entered)).toEqual(present)
    const removed = runConfirmed(present, { type: 'remove-player', player: 'p3' })
    const emptied = asRestored(present, { ...entered, players: [] })
    expect([removed, emptied].map((each) => marks(asRestored(each, entered)))).toEqual([['p3'], ['p3']])
    expect(marks(asRestored(runConfirmed(asRestored(removed, entered), hide('p3', false)), entered))).toEqual([])
  })

  test('is not shown by an update from a list', () => {
    const update = (changes) => ({ type: 'update-players', updates: [{ player: 'p3', changes }] })
    expect(runConfirmed(hidden, update({ club: 'Beukenschool' })).players[2].hidden).toBe(true)
    expect(() => refusalOf(hidden, update({ hidden: false }))).toThrow('hidden')
  })
})
