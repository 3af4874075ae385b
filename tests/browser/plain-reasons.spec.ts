import { clubEvent } from './desk'
import { expectSound } from './screens'
import { expect, test } from './support'

const publish = (round) => ({ type: 'publish-round', round, level: 'standings' })

/** Pairs, finishes and publishes a round, with these results by board. */
const play = (organiser, id, round, results) =>
  organiser.send(
    id,
    { type: 'pair-round', round },
    ...results.map((result, at) => ({ type: 'set-result', round, board: at + 1, result })),
    publish(round),
  )

/** After round 1 Ana and Ben have won, Eva and Fay have lost, and the other four have drawn. */
async function twoLeaders(organiser, ...commands) {
  const id = await clubEvent(organiser, 8)
  await play(organiser, id, 1, ['1-0', '0-1', '1/2-1/2', '1/2-1/2'])
  await organiser.send(id, ...commands, { type: 'pair-round', round: 2 }, publish(2))
  return { id, slug: (await organiser.read(id)).slug }
}

/** Six members have played two rounds, with this result on every board. */
async function twoLadderNights(organiser, result, ...commands) {
  const id = await organiser.create({ system: 'keizer' })
  const players = ['Ana', 'Ben', 'Cai', 'Dev', 'Eva', 'Fay'].map((name, index) => ({ name, fideRating: 2000 - index }))
  await organiser.send(id, { type: 'add-players', players })
  for (const round of [1, 2]) await play(organiser, id, round, Array(3).fill(result))
  await organiser.send(id, ...commands, { type: 'pair-round', round: 3 }, publish(3))
  return { id, slug: (await organiser.read(id)).slug }
}

const topic = (page, name) =>
  page
    .locator('section')
    .filter({ has: page.getByRole('heading', { name }) })
    .last()

test('two leaders whom a rule keeps apart read that a rule applied, and who took the top of the next group', async ({
  page,
  organiser,
}) => {
  const restriction = { name: 'Siblings', who: { kind: 'players', players: ['p1', 'p2'] }, strength: 'rule' }
  const { id, slug } = await twoLeaders(organiser, { type: 'save-restriction', restriction })
  await page.goto(`/t/${slug}/players/p2/why/2`)
  await expect(topic(page, 'Why the float?')).toContainText('A pairing rule of this event applied here.')
  await expect(topic(page, 'Why the float?')).not.toContainText(/Ana|Siblings|next in line/i)
  await expect(topic(page, 'Why this opponent?')).toContainText(/paired first: Ana with \w+/)
  await expect(topic(page, 'Why this opponent?')).toContainText('But then Ana and Cai, both due Black, would have met')
  await expect(topic(page, 'Why this opponent?')).toContainText('That left the top of the group, Cai, for Ben.')

  await page.goto(`/t/${slug}/players/p1/why/2`)
  const opponent = topic(page, 'Why this opponent?')
  await expect(opponent).toContainText('But then Ana and Cai, both due Black, would have met')
  await expect(opponent).toContainText('The top of the group, Cai, went to Ben')
  await expect(opponent.getByText(/instead of 0/).first()).toBeHidden()
  await opponent.getByText('Details').click()
  await expect(opponent.getByText(/instead of 0/).first()).toBeVisible()
  await expectSound(page, 'explain-own-rule')

  await page.goto(`/tournaments/${id}/pairings/2/explanation`)
  await page.getByText('What to tell Ben').click()
  await expect(page.getByText('A rule of this tournament keeps Ben apart from Ana.')).toBeVisible()
})

test('a leader who is alone in the group is told of the absentee on that score', async ({ page, organiser }) => {
  const { id, slug } = await twoLeaders(organiser, { type: 'set-absence', player: 'p2', rounds: [2], kind: 'excused' })
  const sentence = 'Ben was on that score too, but not in this round’s pairing.'
  await page.goto(`/t/${slug}/players/p1/why/2`)
  await expect(topic(page, 'Why the float?')).toContainText(sentence)
  await page.goto(`/tournaments/${id}/pairings/2/explanation`)
  await expect(page.getByText('1 player · not in this round: Ben')).toBeVisible()
  await page.getByText('What to tell Ana').click()
  await expect(page.getByText(sentence)).toBeVisible()
  await expectSound(page, 'explain-absentee')
})

test('where the plain order fails on another board, the page names the two who could not meet', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser, 6)
  const restriction = { name: 'Siblings', who: { kind: 'players', players: ['p3', 'p6'] }, strength: 'rule' }
  await organiser.send(id, { type: 'save-restriction', restriction }, { type: 'pair-round', round: 1 })
  await page.goto(`/tournaments/${id}/pairings/1/explanation`)
  await page.getByText('What to tell Ben').click()
  await expect(
    page.getByText('But with the whole group in that order, Cai and Fay would have had to meet.'),
  ).toBeVisible()
  await expect(page.getByText('comes later in the fixed order')).toHaveCount(0)
})

test('a Keizer page names who would have had nobody to play, and cites no rule of the club', async ({
  page,
  organiser,
}) => {
  const { slug } = await twoLadderNights(organiser, '1/2-1/2')
  await page.goto(`/t/${slug}/players/p2/why/2`)
  await expect(topic(page, 'Why this opponent?')).toContainText(
    /Had Ben met Dev, \w+ would have had nobody left to play/,
  )
  await expect(page.getByRole('main')).not.toContainText(/rule/)
  await expectSound(page, 'explain-keizer-public')
})

test('after a correction a Keizer page gives today’s places too, at the desk and in public', async ({
  page,
  organiser,
}) => {
  const { id, slug } = await twoLadderNights(organiser, '1-0')
  const note = 'The ladder after round 2 has changed since. It now shows Ana (place 1) and Dev (place 4).'
  await page.goto(`/tournaments/${id}/pairings/3/explanation`)
  const card = page.getByRole('article').filter({ hasText: 'Dev (place 1) was the highest' })
  await expect(card).not.toContainText('changed since')
  const reversal = (round) => ({ type: 'set-result', round, board: 1, result: '0-1' })
  await organiser.send(id, reversal(1), reversal(2))
  await expect(card).toContainText(note)
  await expectSound(page, 'explain-keizer-corrected-desk')
  await page.goto(`/t/${slug}/players/p1/why/3`)
  await expect(topic(page, 'Why this opponent?')).toContainText(note)
  await expectSound(page, 'explain-keizer-corrected')
})

test('a Keizer page keeps the published places, and says where a newcomer was put', async ({ page, organiser }) => {
  const newcomer = { type: 'add-players', players: [{ name: 'Zed', fideRating: 2300 }] }
  const { id, slug } = await twoLadderNights(organiser, '1-0', newcomer)
  for (const address of [`/t/${slug}/players/p3/why/3`, `/tournaments/${id}/pairings/3/explanation`]) {
    await page.goto(address)
    await expect(page.getByRole('main')).toContainText('Cai had had none and was in place 6.')
    await expect(page.getByRole('main')).toContainText('Zed was put below Eva (place 5) and above Cai (place 6).')
  }
  const edit = { kind: 'substitute', player: 'p3', other: 'p1', bye: 'zero' }
  await organiser.send(id, { type: 'edit-round', round: 3, edit })
  await expect(page.getByRole('heading', { name: /bye.*changed by hand/i })).toBeVisible()
  await expectSound(page, 'explain-keizer-newcomer')
})

test('a Keizer round is neither explained nor linked while the ladder before it is withheld', async ({
  page,
  organiser,
}) => {
  const { id, slug } = await twoLadderNights(organiser, '1-0', { type: 'publish-round', round: 2, level: 'results' })
  const links = page.locator('a[href*="/why/3"]')
  for (const address of ['', '/rounds/3', '/players/p1', '/players/p1/why/2', '/players/p1/why/3']) {
    expect((await page.goto(`/t/${slug}${address}`)).ok()).toBe(true)
    if (!address.endsWith('why/3')) await expect(links).toHaveCount(0)
  }
  await expect(page.getByText('There is no public explanation of this round')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText('place')
  await organiser.send(id, publish(2))
  await expect(topic(page, 'Why this opponent?')).toContainText('Dev (place 1)')
})
