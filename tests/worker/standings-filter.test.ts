import { afterEach, describe, expect, test, vi } from 'vitest'
import { API, finish, NAMES, organiser, pass, text } from './public-support'
import { visit } from './support'

afterEach(() => vi.useRealTimers())

const CLUBS = ['St. Mary', 'Oak School', 'ST.MARY', 'Oak School', 'St. Mary', '']

async function afterRoundOne(system: string) {
  const id = await organiser.create({ system, roundCount: 5 })
  const players = NAMES.map((name, index) => ({ name, club: CLUBS[index], federation: 'NED' }))
  const teams = [0, 1, 2, 3, 4, 5].map((index) => ({ name: `Team ${index}`, players: [players[index]] }))
  const entry = system.startsWith('team')
    ? [
        {
          type: 'update-settings',
          changes: { team: { ...(await organiser.read(id)).settings.team, boards: 1, boardColours: 'W' } },
        },
        { type: 'add-teams', teams },
      ]
    : [{ type: 'add-players', players }]
  await organiser.send(id, ...entry, { type: 'set-publishing', visibility: 'link' }, { type: 'pair-round', round: 1 })
  await organiser.send(id, finish(1, '1-0'), { type: 'publish-round', round: 1 })
  return { id, slug: (await organiser.read(id)).slug }
}

const rowsOn = async (path: string) => [...(await text(path)).matchAll(/<tr [^>]*id="(\w+)"/g)].map(([, id]) => id)

describe('the standings of one club', () => {
  test.each(['swiss', 'round-robin', 'keizer', 'team-swiss'])('keep their places in a %s', async (system) => {
    const { id, slug } = await afterRoundOne(system)
    const rowsOf = async (query: string) =>
      (await (await visit(`${API}/${slug}/standings${query}`)).json()).tables[0].rows
    const theirs = (await rowsOf('')).filter((row) => /^p[135]$/.test(row.id) || /^Team [024]/.test(row.name))
    expect(theirs).toHaveLength(3)
    expect(await rowsOf('?club=st.+++mary&federation=ned')).toEqual(theirs)
    for (const page of ['standings', 'standings/1', 'crosstable', 'embed/standings']) {
      expect(await rowsOn(`/t/${slug}/${page}?club=st.mary`)).toEqual(theirs.map((row) => row.id))
    }
    expect(await rowsOn(`/t/${slug}/standings?club=st.mary&part=2&rows=2`)).toEqual([theirs[2].id])

    const whole = await text(`/t/${slug}/standings`)
    expect(whole.match(/class="plays-for">St\. Mary</g)).toHaveLength(3)
    expect(whole).not.toMatch(/NED|>Rating</)

    const file = await organiser.request('GET', `/tournaments/${id}/export/standings?club=oakschool`)
    expect((await file.text()).trim().split('\n')).toHaveLength(3)
  })

  test('are drawn once for all spellings and once for all made-up clubs, and a hidden club is like those', async () => {
    const { id, slug } = await afterRoundOne('swiss')
    async function answer(club: string) {
      const response = await visit(`/t/${slug}/standings?club=${club}`)
      const isDrawn = response.headers.get('Server-Timing')?.includes('render') ?? false
      return [response.status, isDrawn, await response.text()]
    }
    const [found, missing] = [await answer('Oak+School'), await answer('Elm')]
    expect([found[0], missing[0]]).toEqual([200, 404])
    expect(await answer('OAKSCHOOL')).toEqual([200, false, found[2]])
    expect(await answer('Birch')).toEqual([404, false, missing[2]])
    expect((await organiser.request('GET', `/tournaments/${id}/export/standings?club=Elm`)).status).toBe(400)

    await organiser.send(id, { type: 'set-publishing', hideClubs: true })
    pass(3)
    const [, , madeUp] = await answer('Elm')
    expect(await answer('Oak+School')).toEqual([404, false, madeUp])
    expect((await visit(`${API}/${slug}/standings?club=Oak+School`)).status).toBe(404)
  })
})

test('entrants go by starting rank, which before round 1 tells neither a draft’s numbers nor who is younger', async () => {
  const id = await organiser.create({ roundCount: 5 })
  const players = [
    { name: 'Zeman, Ida', fideRating: 1500, birthDate: '2015-01-01' },
    { name: 'Bakker, Ben', fideRating: 1500, birthDate: '1950-01-01' },
    { name: 'Aalst, Eva' },
    { name: 'Visser, Anna', fideRating: 2000 },
  ]
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'update-settings', changes: { orderingCriterion: 'youngest' } },
    { type: 'set-publishing', visibility: 'link' },
    { type: 'pair-round', round: 1 },
  )
  const home = `/t/${(await organiser.read(id)).slug}`
  for (const page of ['', '/players']) expect(await rowsOn(home + page)).toEqual(['p4', 'p2', 'p1', 'p3'])
  for (const page of ['/by-name', '/players/by-name']) {
    expect(await rowsOn(home + page)).toEqual(['p3', 'p2', 'p4', 'p1'])
  }
  await organiser.send(id, { type: 'publish-round', round: 1 })
  pass(3)
  expect(await rowsOn(`${home}/players`)).toEqual(['p4', 'p1', 'p2', 'p3'])
})
