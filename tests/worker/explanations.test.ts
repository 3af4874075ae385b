import { env } from 'cloudflare:workers'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { ANSWER_VERSION } from '../../core/systems/dutch/explain/questions'
import { database } from '../../worker/base/database'
import { keepAnswers, MOST_PAIRS_KEPT, readAnswers } from '../../worker/explain/store'
import { JOBS } from '../../worker/tournament/features'
import { countEverywhere, inHomeOf } from './databases'
import { finish, organiser, pass, text, underWay } from './public-support'
import { visit } from './support'

afterEach(() => {
  vi.restoreAllMocks()
  vi.useRealTimers()
})

const bye = (player) => ({ kind: 'bye', player })
const meeting = (player, other) => ({ kind: 'pair', player, other })
const ask = (id, round, question) => organiser.post(`/tournaments/${id}/answers`, { round, question })
const kept = (id, round) => organiser.get(`/tournaments/${id}/answers?round=${round}`)

async function paired(size) {
  const id = await organiser.create()
  const players = Array.from({ length: size }, (_, index) => ({
    name: `Player ${index + 1}`,
    fideRating: 2400 - index,
  }))
  await organiser.send(id, { type: 'add-players', players }, { type: 'pair-round', round: 1 })
  return id
}

describe('a question', () => {
  test('is worked out on opening and only once, and changes nothing in the tournament', async () => {
    const id = await paired(7)
    const before = await organiser.read(id)
    const work = vi.spyOn(JOBS.explanation, 'parts')
    expect((await kept(id, 1)).answers).toEqual([])
    expect([await ask(id, 1, bye('p7')), await ask(id, 1, bye('p7'))]).toEqual([{ jobs: [] }, { jobs: [] }])
    await ask(id, 1, meeting('p1', 'p2'))
    await ask(id, 1, meeting('p2', 'p1'))
    expect(work).toHaveBeenCalledTimes(2)
    const answer = (await kept(id, 1)).answers.find(({ question }) => question.kind === 'bye')
    expect(answer.version).toBe(ANSWER_VERSION)
    expect(answer.alternatives.map(({ player }) => player)).toEqual(['p6', 'p5', 'p4', 'p3', 'p2', 'p1'])
    expect(await organiser.read(id)).toEqual(before)
  })

  test('about a large field goes through the queue', async () => {
    const id = await paired(101)
    const { jobs } = await ask(id, 1, bye('p101'))
    expect(jobs).toMatchObject([{ kind: 'explanation', round: 1 }])
    expect(await organiser.endOf(id, jobs[0].id)).toMatchObject({ status: 'done' })
    expect((await kept(id, 1)).answers[0].alternatives).toHaveLength(100)
  })

  test('that the round does not raise is refused, and an answer goes with its pairing', async () => {
    const id = await paired(7)
    const refusal = async (round, question) =>
      (await (await organiser.request('POST', `/tournaments/${id}/answers`, { round, question })).json()).code
    expect([
      await refusal(1, bye('p1')),
      await refusal(1, bye('p99')),
      await refusal(2, bye('p7')),
      await refusal(1, bye('x')),
    ]).toEqual(['no-such-question', 'no-such-question', 'no-such-round', 'invalid-request'])
    await ask(id, 1, bye('p7'))
    await organiser.send(
      id,
      { type: 'unpair-round', round: 1 },
      { type: 'set-absence', player: 'p7', rounds: [1], kind: 'zero' },
    )
    await organiser.send(id, { type: 'pair-round', round: 1 })
    expect((await kept(id, 1)).answers).toEqual([])
    expect(await refusal(1, bye('p7'))).toBe('no-such-question')
  })
})

test('outdated answers stay, and one request renews those of every round that was not edited by hand', async () => {
  const id = await paired(6)
  await organiser.send(id, finish(1, '1-0'), { type: 'pair-round', round: 2 }, finish(2, '1-0'), {
    type: 'pair-round',
    round: 3,
  })
  const { rounds } = await organiser.read(id)
  for (const { number, boards } of rounds) await ask(id, number, meeting(boards[0].white, boards[1].white))
  const [{ white: player }, { white: other }] = rounds[2].boards
  await organiser.send(
    id,
    { type: 'edit-round', round: 3, edit: { kind: 'trade-seats', player, other } },
    { type: 'finish-hand-edit', round: 3 },
  )
  await (await inHomeOf(id, "update explanations set version = '0.9', data = '[]' where tournament_id = ?")).run()
  const before = await organiser.read(id)
  expect(await kept(id, 3)).toMatchObject({
    version: ANSWER_VERSION,
    answers: [{ version: '0.9' }],
    outdatedRounds: [1, 2],
  })

  expect(await organiser.post(`/tournaments/${id}/answers/refresh`, undefined)).toEqual({ jobs: [] })
  const after = await Promise.all([1, 2, 3].map((round) => kept(id, round)))
  expect(after.map(({ answers: [answer] }) => [answer.version, answer.alternatives.length])).toEqual([
    [ANSWER_VERSION, 1],
    [ANSWER_VERSION, 1],
    ['0.9', 0],
  ])
  expect(after[0].outdatedRounds).toEqual([])
  expect(await organiser.read(id)).toEqual(before)
})

test('an answer too long for a row comes back whole, and only the latest questions about two players stay', async () => {
  const store = { db: database(env.DB), id: crypto.randomUUID() }
  const keep = (question, alternatives) => store.db.batch(keepAnswers(store, 1, 'basis', [{ question, alternatives }]))
  const long = Array.from({ length: 50_000 }, (_, index) => ({ player: `p${index}` }))
  await keep(bye('p1'), long)
  for (let other = 2; other < MOST_PAIRS_KEPT + 4; other++) {
    pass(1)
    await keep(meeting('p1', `p${other}`), [])
  }
  const answers = await readAnswers(store, { round: 1, basis: 'basis' })
  expect(answers.map(({ question }) => question.other).slice(-2)).toEqual(['p4', undefined])
  expect(JSON.stringify(answers.at(-1).alternatives)).toBe(JSON.stringify(long))
})

test('a player reads why without an account, which starts no job and stores nothing', async () => {
  const { id, slug } = await underWay()
  await organiser.send(id, finish(1, '1-0'), { type: 'pair-round', round: 2 })
  pass(3)
  const why = (round) => `/t/${slug}/players/p1/why/${round}`
  expect(await text(`/t/${slug}/players/p1`)).toContain(`href="${why(1)}"`)
  expect(await text(why(1))).toMatch(/Number 1 of the upper half \(Anna Visser\).*C\.04\.3 3\.3/s)
  expect(await text(`${why(1)}?lang=nl`)).toContain('Waarom deze kleur?')
  expect((await visit(why(2))).status).toBe(404)

  await organiser.send(id, { type: 'publish-round', round: 2 })
  pass(3)
  const crowd = await Promise.all(Array.from({ length: 10 }, () => visit(why(2))))
  expect(crowd.filter(({ headers }) => headers.get('Server-Timing')?.includes('render'))).toHaveLength(1)
  expect(await crowd[0].text()).toContain('Why this opponent?')
  await organiser.send(id, { type: 'publish-round', round: 1, level: 'pairings' })
  pass(3)
  expect(await text(why(2))).toContain('no public explanation')
  for (const table of ['jobs', 'explanations']) {
    expect(await countEverywhere(table, 'tournament_id', id)).toBe(0)
  }
})
