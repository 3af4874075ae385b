import { describe, expect, test } from 'vitest'
import { currentRound, isFinished, standingsRounds } from '../../../core/public/progress'
import { hallProjection, projection } from '../../../core/public/projection'
import { publicSheet } from '../../../core/public/sheet'
import { categoriesOf, pairingCategoryOf } from '../../../core/tournament/categories'
import { ranking, rankings } from '../../../core/views/ranking'
import { ladderAfter } from '../keizer/support'
import { dice, randomCommand, randomEvent } from '../random-commands'
import { attemptConfirmed, enterResults, event, pair, play, runConfirmed, sheet } from '../support'

const open = (tournament, newRounds = 'draft') =>
  runConfirmed(tournament, { type: 'set-publishing', visibility: 'link', newRounds })

const publish = (tournament, round, level = 'standings') =>
  runConfirmed(tournament, { type: 'publish-round', round, level })

const trade = { type: 'edit-round', round: 1, edit: { kind: 'trade-seats', player: 'p1', other: 'p3' } }

describe('levels', () => {
  const played = open(play(event({ players: 4, roundCount: 3 })))

  test('a private tournament has no projection, whatever its rounds say', () => {
    expect(projection(runConfirmed(publish(played, 1), { type: 'set-publishing', visibility: 'private' }))).toBeNull()
  })

  test.each([
    ['draft', undefined, []],
    ['pairings', [null, null], []],
    ['results', ['1-0', '1-0'], []],
    ['standings', ['1-0', '1-0'], [1]],
  ])('at %s the results are %j and the standings are after %j', (level, results, after) => {
    const shown = projection(publish(played, 1, level))
    expect(shown.rounds[0]?.boards.map(({ result }) => result)).toEqual(results)
    expect(standingsRounds(shown)).toEqual(after)
  })

  test('no standings or scores build on a round whose results are withheld', () => {
    const shown = projection(publish(open(play(open(event({ players: 4 }), 'standings'), 2)), 1, 'pairings'))
    expect(standingsRounds(shown)).toEqual([])
    expect(publicSheet(shown, shown.rounds[1]).scores).toBeNull()
  })

  test.each([
    [3, true],
    [2, false],
  ])(
    'who leaves a round robin after %i of 5 games keeps a place: %s, also where results are withheld',
    (games, isRanked) => {
      const schedule = pair(open(event({ system: 'round-robin', players: 6 }), 'pairings'))
      const begun = [1, 2, 3].slice(0, games).reduce((before, round) => enterResults(before, '1-0', round), schedule)
      const left = runConfirmed(publish(begun, 1), { type: 'set-status', player: 'p1', status: 'withdrawn' })
      const [atDesk, inPublic] = [left, projection(left)].map((shown) => ranking(shown, { afterRound: 1 }).rows)
      expect(inPublic).toEqual(atDesk)
      expect(inPublic.find(({ id }) => id === 'p1').rank !== null).toBe(isRanked)
    },
  )

  test('the hall shows every round of a private tournament, and only the published ones of another', () => {
    expect(hallProjection(play(event(), 2)).rounds).toHaveLength(2)
    expect(hallProjection(pair(publish(played, 1))).rounds).toHaveLength(1)
  })
})

describe('what is private changes nothing', () => {
  const published = publish(open(play(event({ postponedGames: true }))), 1)

  test.each([
    ['a draft', [{ type: 'pair-round', round: 2 }]],
    ['a birth date', [{ type: 'edit-player', player: 'p1', changes: { birthDate: '2014-03-09', sex: 'w' } }]],
    ['a bye asked for', [{ type: 'set-absence', player: 'p1', rounds: [3], kind: 'half' }]],
    ['being away', [{ type: 'set-status', player: 'p1', status: 'away' }]],
    [
      'a bye preference',
      [{ type: 'edit-player', player: 'p1', changes: { byePreference: { wish: 'never', rounds: null } } }],
    ],
    ['the publishing rule', [{ type: 'set-publishing', newRounds: 'pairings' }]],
    ['leaving FIDE mode', [{ type: 'leave-fide-mode' }]],
    [
      'a wish',
      [
        {
          type: 'save-restriction',
          restriction: {
            who: { kind: 'players', players: ['p1', 'p2'] },
            rounds: { kind: 'all' },
            strength: 'weak-wish',
          },
        },
      ],
    ],
  ])('%s', (_, commands) => {
    const after = runConfirmed(published, ...commands)
    expect(after).not.toEqual(published)
    expect(projection(after)).toEqual(projection(published))
  })

  test('a draft of round 1, though it hands out the pairing numbers', () => {
    const entered = open(event())
    expect(projection(pair(entered))).toEqual(projection(entered))
  })

  test('a result in a round published as pairings only', () => {
    const paired = pair(open(event(), 'pairings'))
    expect(projection(enterResults(paired))).toEqual(projection(paired))
  })

  test('a field that the model gains later', () => {
    const withNews = (part) => ({ ...part, email: 'ana@example.org' })
    const grown = withNews({
      ...published,
      settings: withNews({ ...published.settings, details: withNews(published.settings.details) }),
      players: published.players.map(withNews),
      rounds: published.rounds.map((round) => withNews({ ...round, boards: round.boards.map(withNews) })),
    })
    expect(projection(grown)).toEqual(projection(published))
  })
})

test('an open hand edit stays out of sight; a finished one shows, marked but without its reason', () => {
  const paired = pair(open(event(), 'standings'))
  const editing = runConfirmed(paired, { ...trade, reason: 'Siblings' })
  expect(projection(editing)).toEqual(projection(paired))

  const finished = runConfirmed(editing, { type: 'finish-hand-edit', round: 1 })
  expect(sheet(projection(finished))).toEqual(sheet(finished))
  expect(projection(finished).rounds[0]).toMatchObject({ changed: true, system: 'swiss', origin: 'engine' })
  expect(JSON.stringify(projection(finished))).not.toMatch(/Siblings|Chief arbiter/)
})

test('categories by age and sex survive the loss of the birth date, and so does the one a player pairs in', () => {
  const entered = runConfirmed(
    event({
      players: [
        { name: 'Ana', birthDate: '2016', sex: 'w' },
        { name: 'Ben', birthDate: '1970' },
      ],
    }),
    { type: 'save-category', category: { name: 'Under 12', maxAge: 11 } },
    { type: 'save-category', category: { name: 'Women', womenOnly: true } },
  )
  const shown = projection(open(entered))
  const names = shown.players.map((player) => categoriesOf(player, shown.settings).map(({ name }) => name))
  expect(names).toEqual([['Under 12', 'Women'], []])

  const byHand = { type: 'edit-player', player: 'p1', changes: { categories: [entered.settings.categories[1].id] } }
  const apart = projection(
    open(runConfirmed(entered, byHand, { type: 'update-settings', changes: { pairByCategory: true } })),
  )
  expect(pairingCategoryOf(apart.players[0], apart.settings).name).toBe('Women')
})

test('why someone is absent shows only on a Keizer ladder, which needs it', () => {
  const excused = { type: 'set-absence', player: 'p1', rounds: [1], kind: 'excused' }
  const after = (system) => play(runConfirmed(open(event({ system, players: 5 }), 'standings'), excused), 2)
  expect(sheet(projection(after('swiss')), 1)).toContain('Ana zero')
  expect(ladderAfter(projection(after('keizer')))).toEqual(ladderAfter(after('keizer')))
})

test('in a round robin the round in play moves on with the results, past a game left open', () => {
  const schedule = pair(open(event({ system: 'round-robin', players: 4, roundCount: 3 }), 'standings'))
  const inPlay = (tournament) => currentRound(projection(tournament)).number
  const oneOpen = enterResults(schedule, ['1-0'], 1)
  const later = enterResults(oneOpen, '1-0', 2)
  expect([schedule, oneOpen, enterResults(schedule, '1-0', 1), later].map(inPlay)).toEqual([1, 1, 2, 3])
  expect(isFinished(projection(enterResults(later, '1-0', 3)))).toBe(false)
  expect(isFinished(projection(enterResults(enterResults(later, '1-0', 3), '1-0', 1)))).toBe(true)
})

test("after any commands, the public standings are the organiser's and a draft moves nothing", () => {
  const figures = (tournament, afterRound) =>
    rankings(tournament, { afterRound }).map(({ rows }) =>
      rows.map((row) => [row.id, row.rank, row.points, row.values]),
    )
  let [compared, drafts] = [0, 0]
  for (let seed = 1; seed <= 25; seed++) {
    const chance = dice(seed)
    let tournament = open(randomEvent(chance))
    for (let step = 0; step < 80; step++) {
      const command = randomCommand(tournament, chance)
      if (command.type === 'set-publishing') continue
      const before = tournament
      tournament = attemptConfirmed(before, command).tournament ?? before
      const shown = projection(tournament)
      const afterRound = standingsRounds(shown).at(-1)
      if (afterRound) {
        expect(figures(shown, afterRound), `seed ${seed}`).toEqual(figures(tournament, afterRound))
        compared++
      }
      // These two options change what is public already: the pairing numbers, and the blanks of the round before.
      if (command.type !== 'pair-round' || command.numbers === 'renumber' || command.postponeBlanks) continue
      expect(shown, `seed ${seed}`).toEqual(projection(before))
      if (tournament !== before) drafts++
    }
  }
  expect(compared).toBeGreaterThan(100)
  expect(drafts).toBeGreaterThan(20)
})
