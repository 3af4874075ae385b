import type { Page } from '@playwright/test'
import { clippedText } from './clipping'
import { button, clubEvent, playRound, storedResults } from './desk'
import { expectNoSidewaysScroll, test } from './hall'
import { league } from './league'
import { longEvent } from './long-names'
import { expectAccessible } from './screens'
import { boardOn, enter } from './steward'
import { expect, screenshots } from './support'

const NARROW = { viewport: { width: 360, height: 640 } }

/** A phone with a new code, and what its arbiter can do about it. */
async function helperOf({ organiser, newPhone }, id: string, role = 'steward') {
  const base = `/tournaments/${id}`
  const pass = await organiser.post(`${base}/phone-passes`, { role, holder: 'Sam' })
  const phone: Page = await newPhone(NARROW)
  phone.on('dialog', (leaving) => leaving.accept())
  await phone.goto(`/enter/${pass.code}`)
  async function reject(board: number) {
    const entry = (await organiser.get(`${base}/phone-entries`)).findLast((each) => each.board === board)
    await organiser.request('POST', `${base}/phone-entries/${entry.id}/reject`, {})
  }
  const revoke = () => organiser.request('DELETE', `${base}/phone-passes/${pass.id}`)
  const setStatus = (status: string) => organiser.request('PUT', `${base}/status`, { status })
  return { id, base, phone, reject, revoke, setStatus }
}

async function inRoundOne(fixtures, role?: string) {
  const id = await clubEvent(fixtures.organiser, 8)
  await fixtures.organiser.send(id, { type: 'pair-round', round: 1 })
  return helperOf(fixtures, id, role)
}

const finishRoundOne = (organiser, id: string, boards = [1, 2, 3, 4]) =>
  organiser.send(
    id,
    { type: 'set-results', round: 1, results: boards.map((board) => ({ board, result: '1-0' })) },
    { type: 'pair-round', round: 2 },
  )

/** Has the phone ask at once, as when it is taken out of a pocket, until it shows what is expected. */
const afterRefresh = (phone: Page, check: (soon: typeof expect) => Promise<void>) =>
  expect(async () => {
    await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
    await check(expect.configure({ timeout: 1_000 }))
  }).toPass({ timeout: 20_000 })

/** The entry reaches the server, and then the signal is gone until `unrouteAll`. */
async function enterAndLoseAnswer(phone: Page, board: number, choice: string) {
  await expect(boardOn(phone, board)).toBeVisible()
  await phone.route('**/results?*', async (route) => {
    await route.fetch()
    await route.abort()
  })
  await enter(phone, board, choice)
  await expect(phone.getByRole('status')).toContainText('No signal')
  await phone.route('**/{boards,results}?*', (route) => route.abort())
}

/** The entries wait while the arbiter does something, and go out afterwards. */
async function enterTooLate(phone: Page, boards: (number | string)[], meanwhile: () => Promise<unknown>) {
  await expect(boardOn(phone, boards[0])).toBeVisible()
  await phone.context().setOffline(true)
  for (const board of boards) await enter(phone, board, 'Draw')
  await meanwhile()
  await phone.context().setOffline(false)
}

const journalOf = (phone: Page) => phone.getByRole('list', { name: /^Entered on this phone/ }).getByRole('listitem')

async function expectFitsInEveryLanguage(phone: Page, name: string, notices: number) {
  for (const language of ['nl', 'az', 'en']) {
    await phone.goto(`${new URL(phone.url()).pathname}?lang=${language}`)
    await expect(phone.getByRole('alert')).toHaveCount(notices)
    await expectNoSidewaysScroll(phone)
    expect(await clippedText(phone)).toEqual([])
    await screenshots(phone, `${name}-${language}`)
  }
  await expectAccessible(phone)
}

test('a phone tells what became of an entry through a rejection, a correction, a restore and an unpairing', async ({
  organiser,
  newPhone,
}) => {
  const { id, base, phone, reject } = await inRoundOne({ organiser, newPhone })
  const [status, alert] = [phone.getByRole('status'), phone.getByRole('alert')]
  await enter(phone, 1, 'Ana wins$')
  await expect(status).toHaveText('Board 1 saved: 1-0')

  await reject(1)
  await afterRefresh(phone, (soon) =>
    soon(alert).toContainText('Rejected by the arbiter: Round 1, Board 1, Ana – Eva, 1-0'),
  )
  await expect(status).toBeEmpty()
  await phone.reload()
  await expect(alert).toContainText('The game has no result now.')

  await enter(phone, 1, 'Draw')
  await expect(status).toHaveText('Board 1 saved: ½-½')
  await expect(alert).toHaveCount(0)
  await organiser.post(`${base}/restore-points`, { name: 'Drawn' })
  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  await afterRefresh(phone, (soon) => soon(alert).toContainText(/Corrected since.*½-½The game now reads 0-1/))
  await expect(status).toBeEmpty()

  const { restorePoints } = await organiser.get(`${base}/restore-points`)
  const { number } = restorePoints.find(({ name }) => name === 'Drawn')
  await organiser.post(`${base}/restore-points/${number}/restore`, {})
  await afterRefresh(phone, (soon) => soon(alert).toHaveCount(0))
  await expect(status).toHaveText('Board 1 saved: ½-½')

  await organiser.send(id, { type: 'unpair-round', round: 1 })
  await afterRefresh(phone, (soon) => soon(alert).toContainText('No longer counts: Round 1, Board 1'))
  await expect(status).toHaveText('Round 1 was taken back.')
  await button(phone, 'Dismiss').click()
  await phone.reload()
  await phone.getByText('Entered on this phone (1)').click()
  await expect(journalOf(phone)).toContainText('No longer counts')
  await expect(alert).toHaveCount(0)
})

test('"saved" goes with its round, and an answer that was lost names the round', async ({ organiser, newPhone }) => {
  const { id, phone } = await inRoundOne({ organiser, newPhone })
  const { phone: unlucky } = await helperOf({ organiser, newPhone }, id)
  await enter(phone, 1, 'Draw')
  await expect(phone.getByRole('status')).toHaveText('Board 1 saved: ½-½')
  await enterAndLoseAnswer(unlucky, 2, 'Draw')
  await finishRoundOne(organiser, id, [3, 4])

  await afterRefresh(phone, (soon) => soon(phone.getByRole('status')).toHaveText('Round 2 is out.'))
  await expect(phone.getByRole('heading', { name: 'Round 2' })).toBeVisible()
  await unlucky.unrouteAll({ behavior: 'ignoreErrors' })
  await unlucky.reload()
  await expect(unlucky.getByRole('status')).toContainText('Round 1, Board 2 saved: ½-½')
})

test('a stored result whose answer was lost is told as saved after the code is revoked', async ({
  organiser,
  newPhone,
}) => {
  const { id, phone, revoke, reject } = await inRoundOne({ organiser, newPhone })
  await enterAndLoseAnswer(phone, 1, 'Draw')
  await enter(phone, 2, 'Draw')
  await revoke()
  await phone.unrouteAll({ behavior: 'ignoreErrors' })
  await phone.reload()
  await expect(phone.getByText(/^This code was revoked/)).toBeVisible()
  await expect(journalOf(phone)).toHaveText([/Board 2.*Not saved$/, /Board 1.*Saved while the code worked$/])
  await expect(button(phone, /^Board \d/)).toHaveCount(0)
  expect(await storedResults(organiser, id)).toEqual(['1/2-1/2', null, null, null])
  await expectFitsInEveryLanguage(phone, 'code-revoked', 2)

  await reject(1)
  await afterRefresh(phone, (soon) => soon(journalOf(phone).last()).toContainText('Rejected by the arbiter'))
})

test('an archived tournament says so, and the phone carries on when it is reopened', async ({
  organiser,
  newPhone,
}) => {
  const { id, base, phone, setStatus } = await inRoundOne({ organiser, newPhone })
  await enterAndLoseAnswer(phone, 1, 'Draw')
  await enter(phone, 2, 'Draw')
  await setStatus('archived')
  await phone.unrouteAll({ behavior: 'ignoreErrors' })
  await afterRefresh(phone, (soon) => soon(phone.getByText(/^This tournament is archived/)).toBeVisible())
  await expect(journalOf(phone)).toHaveText([/Not saved$/, /Saved while the code worked$/])

  await setStatus('active')
  await afterRefresh(phone, (soon) => soon(phone.getByRole('status')).toHaveText('Board 2 saved: ½-½'))
  await expect(phone.getByRole('alert')).toHaveCount(0)
  expect(await storedResults(organiser, id)).toEqual(['1/2-1/2', '1/2-1/2', null, null])

  await enterAndLoseAnswer(phone, 3, 'Draw')
  await organiser.request('DELETE', base)
  await organiser.request('DELETE', `${base}/bin`)
  await phone.unrouteAll({ behavior: 'ignoreErrors' })
  await afterRefresh(phone, (soon) => soon(phone.getByText(/^This code is not known/)).toBeVisible())
  await expect(phone.getByRole('alert').first()).toContainText('Not confirmed: Round 1, Board 3')
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Enter results')
})

test("a deputy's phone follows the new round, or offers it if they turned to an earlier one", async ({
  organiser,
  newPhone,
}) => {
  const id = await clubEvent(organiser, 12)
  await playRound(organiser, id, 1)
  await playRound(organiser, id, 2)
  const { phone } = await helperOf({ organiser, newPhone }, id, 'deputy')
  const heading = phone.getByRole('heading', { level: 2 })
  await button(phone, 'Round 1').click()
  await expect(heading).toHaveText('Round 1')
  await button(phone, 'Round 2').click()
  await expect(heading).toHaveText('Round 2')
  await playRound(organiser, id, 3)
  await afterRefresh(phone, (soon) => soon(heading).toHaveText('Round 3'))

  await button(phone, 'Round 2').click()
  await expect(heading).toHaveText('Round 2')
  await organiser.send(id, { type: 'pair-round', round: 4 })
  await afterRefresh(phone, (soon) => soon(phone.getByRole('status')).toContainText('Round 4 is out.'))
  await expect(heading).toHaveText('Round 2')
  await screenshots(phone, 'deputy-new-round')
  await button(phone, 'Go to round 4').click()
  await expect(heading).toHaveText('Round 4')
})

test('neither a notice nor a new round moves the choices under a finger', async ({ organiser, newPhone }) => {
  const { id, phone, reject } = await inRoundOne({ organiser, newPhone }, 'deputy')
  await enter(phone, 1, 'Draw')
  await expect(phone.getByRole('status')).toHaveText('Board 1 saved: ½-½')
  await boardOn(phone, 2).click()
  const choice = button(phone, /Fay wins$/)
  await choice.click()
  const { y } = await choice.boundingBox()

  await reject(1)
  await afterRefresh(phone, (soon) => soon(phone.getByRole('alert')).toContainText('Rejected'))
  await finishRoundOne(organiser, id)
  await afterRefresh(phone, (soon) => soon(phone.getByRole('status')).toContainText('Round 2 is out. The list follows'))
  expect(Math.abs((await choice.boundingBox()).y - y)).toBeLessThan(2)
  await expect(choice).toHaveAttribute('aria-pressed', 'true')
  await screenshots(phone, 'round-held')

  await button(phone, /^Save/).click()
  await expect(phone.getByRole('status')).toContainText('Round 1, Board 2 saved: 1-0')
  await expect(phone.getByRole('heading', { name: 'Round 2' })).toBeVisible()
  expect((await organiser.read(id)).rounds[1].boards.map(({ result }) => result)).toEqual([null, null, null, null])
})

test('an open board that the arbiter fills, and a typed search, keep the list as it is', async ({
  organiser,
  newPhone,
}) => {
  const { id, phone } = await inRoundOne({ organiser, newPhone })
  await boardOn(phone, 1).click()
  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '1-0' })
  await afterRefresh(phone, (soon) =>
    soon(phone.getByRole('status')).toContainText('This board has changed meanwhile.'),
  )
  await expect(button(phone, /Draw/)).toBeVisible()
  await boardOn(phone, 1).click()
  await expect(boardOn(phone, 1)).toContainText('1-0')

  await phone.getByRole('searchbox').fill('2')
  await finishRoundOne(organiser, id)
  await afterRefresh(phone, (soon) => soon(button(phone, 'Go to round 2')).toBeVisible())
  await expect(phone.getByRole('heading', { level: 2 })).toHaveText('Round 1')
  await button(phone, 'Go to round 2').click()
  await expect(phone.getByRole('heading', { level: 2 })).toHaveText('Round 2')
  await expect(button(phone, /^Board \d/)).toHaveCount(4)
})

test('a round that is taken back is named as such, at rest, in a search and on an open board', async ({
  organiser,
  newPhone,
}) => {
  const { id, phone } = await inRoundOne({ organiser, newPhone })
  const [status, heading] = [phone.getByRole('status'), phone.getByRole('heading', { level: 2 })]
  const says = (news: string | RegExp) => afterRefresh(phone, (soon) => soon(status).toHaveText(news))
  const unpair = (round: number) => organiser.send(id, { type: 'unpair-round', round })
  await finishRoundOne(organiser, id)
  await afterRefresh(phone, (soon) => soon(heading).toHaveText('Round 2'))
  await unpair(2)
  await says('Round 2 was taken back. Round 1 is in play.')

  await phone.getByRole('searchbox').fill('2')
  await unpair(1)
  await says('Round 1 was taken back. The list follows once you clear the search.')
  await screenshots(phone, 'taken-back')
  await phone.getByRole('searchbox').clear()
  await expect(phone.getByText('No round is open yet.')).toBeVisible()
  await expect(status).toHaveText('Round 1 was taken back.')

  await organiser.send(id, { type: 'pair-round', round: 1 })
  await says('')
  await boardOn(phone, 1).click()
  await unpair(1)
  await says('Round 1 was taken back. The list follows once you close this board.')
})

for (const line of ['lost', 'slow']) {
  test(`on a ${line} line a deputy's tap on a round is shown, and opening a board calls it off`, async ({
    organiser,
    newPhone,
  }) => {
    const id = await clubEvent(organiser, 8)
    await playRound(organiser, id, 1)
    await organiser.send(id, { type: 'pair-round', round: 2 })
    const { phone } = await helperOf({ organiser, newPhone }, id, 'deputy')
    const [status, heading] = [phone.getByRole('status'), phone.getByRole('heading', { level: 2 })]
    await expect(heading).toHaveText('Round 2')
    let isBack = false
    const signal = Promise.withResolvers<void>()
    await phone.route('**/boards?*', async (route) => {
      if (line === 'lost' && !isBack) return route.abort()
      await signal.promise
      await route.continue()
    })
    await button(phone, 'Round 1').click()
    await expect(status).toContainText('Round 1 opens as soon as its boards arrive.')
    await screenshots(phone, `turning-${line}`)
    await boardOn(phone, 1).click()
    await expect(status).not.toContainText('Round 1')

    await organiser.send(id, { type: 'set-result', round: 2, board: 4, result: '0-1' })
    isBack = true
    signal.resolve()
    await afterRefresh(phone, (soon) => soon(boardOn(phone, 4)).toContainText('0-1'))
    await expect(status).toBeEmpty()
    await button(phone, /Draw/).click()
    await button(phone, /^Save/).click()
    await expect(status).toHaveText('Board 1 saved: ½-½')
    await expect(heading).toHaveText('Round 2')
  })
}

test('in a team round robin the last result leads to the next round, and its rejection back, in every tab', async ({
  organiser,
  newPhone,
}) => {
  const id = await league(organiser, ['Koninklijke Schaakvereniging', 'Knights', 'Bishops', 'Pawns'])
  const { phone, reject } = await helperOf({ organiser, newPhone }, id)
  const secondTab = await phone.context().newPage()
  await secondTab.goto(phone.url())
  for (const board of ['1.1', '1.2', '2.1', '2.2']) await enter(phone, board, 'Draw')
  await afterRefresh(phone, (soon) => soon(phone.getByRole('heading', { name: 'Round 2' })).toBeVisible())
  await expect(phone.getByRole('status')).toContainText('Round 1, Board 2.2 saved: ½-½')

  await reject(4)
  await reject(1)
  await organiser.send(id, { type: 'set-result', round: 1, board: 2, result: '1-0' })
  await afterRefresh(phone, (soon) => soon(phone.getByRole('alert')).toHaveCount(3))
  await expect(phone.getByRole('status')).toHaveText('Round 1 is in play.')
  await expect(phone.getByRole('heading', { level: 3 }).last()).toHaveText('Knights – Bishops ½-½ so far')
  await expect(secondTab.getByRole('alert').last()).toContainText('Rejected by the arbiter: Round 1, Board 2.2')
  await expectFitsInEveryLanguage(phone, 'team-notices', 3)
  await button(phone, 'Dismiss all 3').click()
  await expect(secondTab.getByRole('alert')).toHaveCount(0)
})

test('in a team event a refusal names the board as the list does', async ({ organiser, newPhone }) => {
  const id = await league(organiser)
  const { phone } = await helperOf({ organiser, newPhone }, id)
  await enterTooLate(phone, ['2.1', '1.2'], () =>
    organiser.send(
      id,
      { type: 'set-result', round: 1, board: 3, result: '1-0' },
      { type: 'forfeit-match', round: 1, match: 1, by: 'black' },
    ),
  )
  await expect(phone.getByRole('alert')).toContainText([
    '“Board 2.1 changed meanwhile: it now reads Knights 1 – Bishops 1, 1-0.”',
    '“Board 1.2 ',
  ])
})

test('a result of a round that is paired again with the same game is asked for again', async ({
  organiser,
  newPhone,
}) => {
  const { id, phone } = await inRoundOne({ organiser, newPhone })
  const alert = phone.getByRole('alert')
  await enter(phone, 1, 'Draw')
  await expect(phone.getByRole('status')).toHaveText('Board 1 saved: ½-½')
  await organiser.send(id, { type: 'unpair-round', round: 1 })
  await afterRefresh(phone, (soon) => soon(alert).toContainText('The round was taken back'))
  await button(phone, 'Dismiss').click()
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await afterRefresh(phone, (soon) => soon(alert).toContainText(/^No longer counts.*Enter the result again/))
  await enter(phone, 1, 'Draw')
  await expect(alert).toHaveCount(0)
})

test('"Not saved" ends once the game has that result, and scrolls away after its round', async ({
  organiser,
  newPhone,
}) => {
  const { id, phone } = await inRoundOne({ organiser, newPhone })
  const alert = phone.getByRole('alert')
  const set = (result: string | null, ...boards: number[]) =>
    organiser.send(id, ...boards.map((board) => ({ type: 'set-result', round: 1, board, result })))
  const scrollDown = () => phone.evaluate(() => scrollTo(0, document.body.scrollHeight))
  await enterTooLate(phone, [1, 2, 3], () => set('1-0', 1, 2, 3))
  await expect(alert).toHaveCount(3)
  await set('1/2-1/2', 1)
  await afterRefresh(phone, (soon) => soon(alert).toHaveCount(2))
  await scrollDown()
  await expect(alert.first()).toBeInViewport()

  await phone.context().setOffline(true)
  await set('1/2-1/2', 2)
  await finishRoundOne(organiser, id, [4])
  await phone.context().setOffline(false)
  await afterRefresh(phone, (soon) => soon(alert).toHaveText([/^Not saved: Round 1, Board 3/]))
  await scrollDown()
  await expect(alert).not.toBeInViewport()
  expect(await storedResults(organiser, id)).toEqual(['1/2-1/2', '1/2-1/2', '1-0', '1-0'])
})

test('long names of teams and players fit the list, each beside its own disc', async ({ organiser, newPhone }) => {
  const { id } = await longEvent(organiser, 'team-swiss', 7)
  const { phone } = await helperOf({ organiser, newPhone }, id, 'deputy')
  await expect(boardOn(phone, '1.1')).toBeVisible()
  const strays = await phone.locator('.phone-seat').evaluateAll(
    (seats) =>
      seats.filter((seat) => {
        const [disc, name] = [...seat.children].map((part) => part.getBoundingClientRect())
        return name.left < disc.right || name.top > disc.top
      }).length,
  )
  expect(strays).toBe(0)
  await expectFitsInEveryLanguage(phone, 'long-teams', 0)
})

test('a refusal goes to its own entry, also if a notice is dismissed while it is on its way', async ({
  organiser,
  newPhone,
}) => {
  const { id, phone } = await inRoundOne({ organiser, newPhone })
  const fill = (board: number) => organiser.send(id, { type: 'set-result', round: 1, board, result: '1-0' })
  await enterTooLate(phone, [1], () => fill(1))
  await expect(phone.getByRole('alert')).toContainText('Board 1')
  const signal = Promise.withResolvers<void>()
  await phone.route('**/results?*', (route) => signal.promise.then(() => route.continue()))
  for (const board of [2, 3]) await enter(phone, board, 'Draw')
  await fill(2)
  await button(phone, 'Dismiss').click()
  signal.resolve()
  await expect(phone.getByRole('status')).toHaveText('Board 3 saved: ½-½')
  await expect(phone.getByRole('alert')).toHaveText([/^Not saved: Round 1, Board 2.*Board 2 changed/])
})
