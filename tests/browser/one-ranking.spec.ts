import { defaultSettings } from '../../core/systems/defaults'
import type { Organiser } from '../organiser'
import { button } from './desk'
import { test } from './hall'
import { cardLine, cellsOf, csvCells, excelCells, printedCardLines, rankingIn, trfPlaces } from './outputs'
import { expect, screenshots } from './support'

const PLAYERS = ['Ana', 'Ben', 'Cai', 'Dev', 'Eva', 'Fay', 'Gus']
const TEAMS = ['Ash', 'Bay', 'Cob', 'Elm', 'Fir']
const RESULTS = { 1: '1-0', '=': '1/2-1/2', 0: '0-1', '+': '1-0 FF' }

const enter = (count: number) => ({
  type: 'add-players',
  players: PLAYERS.slice(0, count).map((name, at) => ({ name, fideRating: 2000 - 50 * at })),
})

const enterTeams = [
  {
    type: 'update-settings',
    changes: { team: { ...defaultSettings('', 'team-swiss', 5).team, boards: 2, boardColours: 'WB' } },
  },
  {
    type: 'add-teams',
    teams: TEAMS.map((name, at) => ({
      name,
      players: [1, 2].map((board) => ({ name: `${name} ${board}`, fideRating: 2000 - 50 * at - board })),
    })),
  },
]

/** Bay: ids count on from the ten players. */
const LEAVING_TEAM = 't12'

const pair = (round: number) => ({ type: 'pair-round', round })

/** White's result on each board from board 1; a space leaves a board as it is. */
const results = (round: number, boards: string) => ({
  type: 'set-results',
  round,
  results: [...boards].flatMap((sign, at) => (sign === ' ' ? [] : { board: at + 1, result: RESULTS[sign] })),
})

const play = (round: number, boards: string) => [pair(round), results(round, boards)]

/** Each event has something on which two outputs could disagree. */
const EVENTS = {
  // Byes, a forfeit, ties that tie-breaks decide, a withdrawal, and a round that is paired but not begun.
  swiss: {
    commands: [
      enter(7),
      ...play(1, '1=0'),
      ...play(2, '0+='),
      { type: 'set-status', player: 'p1', status: 'withdrawn' },
      ...play(3, '=10'),
      pair(4),
    ],
    ranking: ['1 Fay 2.5', '2 Dev 2', '3 Ana 2', '4 Ben 1.5', '5 Eva 1.5', '6 Gus 1', '7 Cai 0.5'],
  },
  // Ana wins and leaves before half-way, two share a place, and one game of round 5 is played early.
  'round-robin': {
    commands: [
      enter(6),
      ...play(1, '1=0'),
      { type: 'set-status', player: 'p1', status: 'withdrawn' },
      { type: 'forfeit-games', player: 'p1' },
      results(2, '1='),
      results(3, '0 ='),
      results(5, '1'),
    ],
    ranking: ['1 Fay 2', '2 Dev 1.5', '3 Eva 1.5', '4 Ben 0.5', '4 Cai 0.5', '- Ana 0'],
  },
  // Ana heads the ladder, though Gus has more game points. Round 4 is paired but not begun.
  keizer: {
    commands: [
      enter(7),
      ...play(1, '0=1'),
      { type: 'set-presence', round: 2, players: ['p1', 'p3'], presence: 'club-duty' },
      ...play(2, '=1'),
      { type: 'set-status', player: 'p6', status: 'withdrawn' },
      { type: 'set-presence', round: 3, players: ['p2'], presence: 'excused' },
      ...play(3, '=0'),
      pair(4),
    ],
    ranking: ['1 Ana 23.33', '2 Cai 23.17', '3 Gus 21', '4 Dev 17', '5 Fay 14.5', '6 Eva 4.5', '7 Ben 2.67'],
  },
  // Byes, a withdrawal, and teams level on match points.
  'team-swiss': {
    commands: [
      ...enterTeams,
      ...play(1, '10=1'),
      ...play(2, '110='),
      { type: 'set-team-status', team: LEAVING_TEAM, status: 'withdrawn' },
      ...play(3, '01=0'),
    ],
    ranking: ['1 Ash 5', '2 Bay 3', '3 Fir 3', '4 Cob 2', '5 Elm 1'],
  },
  // A team leaves before half-way, and one game of round 5 is played early.
  'team-round-robin': {
    commands: [
      ...enterTeams,
      ...play(1, '10=1'),
      { type: 'set-team-status', team: LEAVING_TEAM, status: 'withdrawn' },
      { type: 'forfeit-matches', team: LEAVING_TEAM },
      results(2, '11'),
      results(3, '=010'),
      results(5, '  1'),
    ],
    ranking: ['1 Elm 4', '2 Cob 3', '3 Fir 1', '4 Ash 0', '- Bay 0'],
  },
}

async function publishedEvent(organiser: Organiser, system: keyof typeof EVENTS) {
  const id = await organiser.create({ system })
  await organiser.send(
    id,
    { type: 'update-settings', changes: { initialColour: 'white' } },
    { type: 'set-publishing', visibility: 'link', newRounds: 'standings' },
    ...EVENTS[system].commands,
  )
  return organiser.read(id)
}

for (const [system, { ranking }] of Object.entries(EVENTS)) {
  test(`every output has the same order and totals: ${system}`, async ({ page, organiser, newPhone }) => {
    const { id, slug, teams } = await publishedEvent(organiser, system)
    const [desk, spectator] = [`/tournaments/${id}`, await newPhone()]
    const read = {}
    async function readTable(name: string, from = page) {
      read[name] = rankingIn(await cellsOf(from.getByRole('table').first()))
      await expect(from.getByText(/after round 3/i).first(), name).toBeAttached()
      await screenshots(from, `${system}-${name}`)
    }

    await page.goto(`${desk}/standings`)
    await readTable('screen')
    await button(page, 'Crosstable').click()
    await expect(page.getByRole('table', { name: 'Crosstable' })).toBeVisible()
    await readTable('screen-crosstable')

    await page.goto(`${desk}/hall`)
    for (const screen of ['Pairings by name', 'Results']) await button(page, screen).click()
    await readTable('hall')

    for (const table of ['standings', 'crosstable']) {
      await spectator.goto(`/t/${slug}/${table}`)
      await readTable(`public-${table}`, spectator)
      await page.goto(`${desk}/print/${table}`)
      await readTable(`print-${table}`)
    }

    const runnerUp = ranking[1].split(' ')[1]
    await page.goto(`${desk}/standings`)
    for (const from of [page, spectator]) {
      await from.getByRole('link', { name: runnerUp, exact: true }).click()
      expect(await cardLine(from, runnerUp)).toBe(ranking[1])
      await screenshots(from, `${system}-${from === page ? 'screen' : 'public'}-card`)
    }

    await page.goto(`${desk}/files`)
    for (const table of ['Standings', 'Crosstable']) {
      read[`csv-${table}`] = rankingIn(await csvCells(page, table))
      read[`excel-${table}`] = rankingIn(await excelCells(page, table))
    }
    expect(read).toEqual(Object.fromEntries(Object.keys(read).map((output) => [output, ranking])))

    // A TRF has game points, and puts someone without a place last.
    const places = ranking.map((line) => line.replace(/^-/, `${ranking.length}`).replace(/ \S+$/, ''))
    expect((await trfPlaces(page, teams.length > 0 ? '310' : '001')).toSorted()).toEqual(places.toSorted())

    if (teams.length > 0) return
    await page.goto(`${desk}/print/player-cards`)
    expect((await printedCardLines(page)).toSorted()).toEqual(ranking.toSorted())
    await screenshots(page, `${system}-print-cards`)
  })
}

test('paper and the hall explain a round robin’s leaver and early game as the screen does', async ({
  page,
  organiser,
}) => {
  const { id } = await publishedEvent(organiser, 'round-robin')
  const rule = page.getByText('Left before half-way: Ana. Nothing scored by or against them counts')
  const early = page.getByText('Played early, and not counted until their round is reached: 1 game.')
  for (const path of ['standings', 'print/standings', 'print/crosstable']) {
    await page.goto(`/tournaments/${id}/${path}`)
    await expect(page.getByRole('row', { name: /Ana/ })).toContainText('Left before half-way: not counted')
    await expect(rule).toBeVisible()
    await expect(early).toBeVisible()
  }
  await expect(page.getByRole('row', { name: /Ana 2000/ })).toContainText('[1]')

  await page.goto(`/tournaments/${id}/hall`)
  await button(page, 'Pairings by name').click()
  await expect(page.getByRole('heading', { name: /^Round 4/ })).toBeVisible()
  await button(page, 'Results').click()
  await expect(rule).toBeVisible()
})
