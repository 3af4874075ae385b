import type { Page } from '@playwright/test'
import { lots } from '../../core/tournament/lots'
import type { Organiser } from '../organiser'
import { admit } from '../staff'
import { agree, button, clubEvent, dialog, openRound, resultOf, storedResults } from './desk'
import { issuePass } from './league'
import { expectInstalled, Network, test } from './network'
import { addPlayers, openTab, playerMenu, rowOf } from './screens'
import { boardOn, enter } from './steward'
import { DESKTOP, expect, signIn } from './support'

/** Set ROUNDCALL_DEPTH to run that many seeds. tests/core/web has the same model with many more kinds of command. */
const SEEDS = Array.from({ length: Number(process.env.ROUNDCALL_DEPTH ?? 1) }, (_, index) => index + 1)
const TURNS = 9
const BOARDS = [1, 2, 3, 4, 5, 6, 7, 8]

/** Each of the three enters a result of its own, so two on one board are always a conflict. */
interface Device {
  readonly name: string
  readonly page: Page
  readonly line: Network
  readonly result: string
  /** The boards for which it has entered its result. */
  readonly boards: number[]
  /** Those where it was shown as refused, and left at that. */
  readonly refused: number[]
  /** The players that it has added, and whether it has withdrawn them since. */
  readonly added: Map<string, boolean>
}

const device = (name: string, page: Page, line: Network, result: string): Device => {
  page.on('dialog', (leaving) => leaving.accept())
  return { name, page, line, result, boards: [], refused: [], added: new Map() }
}

/** The proxy leaves the browser believing that it is online. This spares the test a page's pause between tries. */
const nudge = ({ page }: Device) => page.evaluate(() => dispatchEvent(new Event('online')))

const refusalsAt = ({ page }: Device) => page.getByRole('alert').filter({ hasText: 'not saved' }).getByRole('listitem')

const expectAllUp = ({ page }: Device) =>
  expect(page.locator('.connection[data-state=live][aria-busy=false]')).toBeVisible()

async function typeResult({ page, result, boards }: Device, board: number) {
  await openTab(page, 'Pairings')
  const wasBlank = !/[01½]/.test(await resultOf(page, board).innerText())
  await resultOf(page, board).press(result === '1-0' ? '1' : '3')
  if (!wasBlank) await agree(page, 'Replace the result')
  await expect(resultOf(page, board)).toHaveText(result)
  await expect(page.locator('[data-save=saving]')).toHaveCount(0)
  boards.push(board)
}

/** A withdrawal names its player by an id that the other desk may have given out too. */
async function addOrWithdraw({ name: desk, page, added }: Device) {
  await openTab(page, 'Players')
  const [present] = [...added].find(([, isWithdrawn]) => !isWithdrawn) ?? []
  const name = present ?? `Guest ${desk}${added.size}`
  await (present ? playerMenu(page, name, 'Withdraw') : addPlayers(page, { [name]: 1500 }))
  await expect(rowOf(page, name)).toContainText(present ? 'Withdrawn' : name)
  added.set(name, !!present)
}

async function expectAsOnServer({ page }: Device, organiser: Organiser, id: string) {
  const { players } = await organiser.read(id)
  await openTab(page, 'Players')
  await expect(button(page, /^Actions for /)).toHaveCount(players.length)
  for (const { name, status } of players.slice(2 * BOARDS.length)) {
    await expect(rowOf(page, name).filter({ hasText: 'Withdrawn' })).toHaveCount(status === 'withdrawn' ? 1 : 0)
  }
  await openTab(page, 'Pairings')
  for (const [index, result] of (await storedResults(organiser, id)).entries()) {
    await expect(resultOf(page, index + 1)).toHaveText(result?.replaceAll('1/2', '½') ?? /^[^01½]*$/)
  }
}

for (const seed of SEEDS) {
  test(`two desks and a phone on failing lines end as the server does (seed ${seed})`, async ({
    page,
    meanwhile: organiser,
    server,
    network,
    newPhone,
  }) => {
    test.slow()
    const below = lots(seed)
    const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)]
    const id = await clubEvent(organiser, 2 * BOARDS.length)
    await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1 })
    const colleague = await server.signUp('Bo Colleague')
    await admit(organiser, `/tournaments/${id}`, colleague, 'editor')

    const lines = [await new Network(server.origin).start(), await new Network(server.origin).start()]
    const secondPage = await newPhone({ baseURL: lines[0].origin, viewport: DESKTOP, hasTouch: false })
    await signIn(secondPage.context(), colleague, server.origin)
    const desks = [device('Alex', page, network, '1-0'), device('Bo', secondPage, lines[0], '0-1')]
    const phone = device('Sam', await newPhone({ baseURL: lines[1].origin }), lines[1], '1/2-1/2')
    const all = [...desks, phone]

    async function act(one: Device, isCutOff: boolean) {
      // Another's result may arrive at any moment, so only a desk that hears nothing types on the same board.
      const taken = (one !== phone && isCutOff ? [one] : all).flatMap(({ boards }) => boards)
      const free = BOARDS.filter((board) => !taken.includes(board))
      if (one !== phone) return free.length > 0 && below(2) ? typeResult(one, pick(free)) : addOrWithdraw(one)
      if (free.length === 0) return
      phone.boards.push(pick(free))
      await enter(phone.page, phone.boards.at(-1), 'Draw')
    }

    try {
      for (const desk of desks) await openRound(desk.page, id, 1)
      await phone.page.goto(await issuePass(organiser, id))
      for (const desk of desks) await expectInstalled(desk.page)
      await expect.poll(() => phone.page.evaluate(async () => !!(await caches.match(location.href)))).toBe(true)
      await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}))

      for (let turn = 0; turn < TURNS; turn++) {
        const one = all[turn % all.length]
        const state = pick(['cut', 'cut', 'loseAnswers', 'loseAnswers', 'restore'] as const)
        const reloads = below(2) === 0
        await test.step(`${one.name}: ${state}${reloads ? ', and a reload' : ''}`, async () => {
          one.line[state]()
          if (one !== phone && state !== 'restore') await expect(one.page.locator('.connection')).toHaveText('Offline')
          for (let count = one === phone ? 1 : 3; count > 0; count--) await act(one, state !== 'restore')
          await nudge(one)
          if (reloads) await one.page.reload()
        })
      }

      for (const one of all) one.line.restore()
      for (const one of all) await nudge(one)
      for (const desk of desks) await expectAllUp(desk)
      await expect(phone.page.getByRole('status')).not.toContainText(/waiting|No signal/)

      for (const desk of desks) {
        for (let left = await refusalsAt(desk).count(); left > 0; left--) {
          await expectAsOnServer(desk, organiser, id)
          const refusal = refusalsAt(desk).first()
          const board = Number(/board (\d+)/.exec(await refusal.innerText())[1])
          const choice = pick(['Use mine', 'Keep theirs'])
          await refusal.getByRole('button', { name: choice }).click()
          await expect(refusalsAt(desk)).toHaveCount(left - 1)
          await expectAllUp(desk)
          if (choice === 'Keep theirs') desk.refused.push(board)
        }
      }
      const told = (await phone.page.getByRole('alert').allInnerTexts()).join()
      phone.refused.push(...phone.boards.filter((board) => told.includes(`Board ${board} changed meanwhile`)))

      const { rows } = await organiser.get(`/tournaments/${id}/log?limit=200`)
      const { players } = await organiser.read(id)
      for (const { name, result, boards, refused, added } of all) {
        const own = rows.filter(({ actor }) => actor.name.startsWith(name)).map(({ entry }) => entry)
        const applied = own.filter(({ kind, to }) => kind === 'result-set' && to === result).map(({ board }) => board)
        expect([...applied, ...refused].sort(), `the results of ${name}`).toEqual(boards.toSorted())
        const guests = players.filter((player) => player.name.startsWith(`Guest ${name}`))
        expect(guests.map((guest) => [guest.name, guest.status === 'withdrawn'])).toEqual([...added])
      }
      expect(players.slice(0, 2 * BOARDS.length).filter(({ status }) => status !== 'active')).toEqual([])

      for (const desk of desks) await expectAsOnServer(desk, organiser, id)
      await nudge(phone)
      for (const [index, result] of (await storedResults(organiser, id)).entries()) {
        const board = boardOn(phone.page, index + 1)
        await (result ? expect(board).toContainText(result.replaceAll('1/2', '½')) : expect(board).toBeEnabled())
      }
    } finally {
      for (const line of lines) line.dispose()
    }
  })
}

test('what is open is withdrawn when a colleague has given out the same id', async ({
  page,
  meanwhile: organiser,
  network,
}) => {
  const id = await clubEvent(organiser, 2)
  await page.goto(`/tournaments/${id}/players`)
  await expectInstalled(page)

  async function clash(mine: string, theirs: string, open: () => Promise<unknown>) {
    network.cut()
    await addPlayers(page, { [mine]: 1500 })
    await open()
    await organiser.send(id, { type: 'add-players', players: [{ name: theirs }] })
    network.restore()
    await expect(page.getByText(theirs, { exact: true })).toBeAttached({ timeout: 15_000 })
    await expect(page.locator('.connection[data-state=live][aria-busy=false]')).toBeAttached({ timeout: 15_000 })
  }

  for (const [mine, theirs, choice] of [
    ['Zoe', 'Yan', 'Edit…'],
    ['Xenia', 'Wim', 'Remove…'],
  ]) {
    await clash(mine, theirs, () => playerMenu(page, mine, choice))
    await expect(dialog(page)).toContainText('The form was closed')
    await page.keyboard.press('Escape')
    await expect(dialog(page)).toHaveCount(0)
  }

  await clash('Tess', 'Sam', async () => {
    await rowOf(page, 'Tess').getByRole('button').last().click()
    await expect(page.getByRole('menu')).toBeVisible()
  })
  await expect(page.getByRole('menu')).toHaveCount(0)

  await clash('Vera', 'Ugo', async () => {
    await button(page, 'Add player').click()
    await dialog(page).getByLabel('Name').fill('Half typed')
  })
  await expect(dialog(page).getByLabel('Name')).toHaveValue('Half typed')
  const names = (await organiser.read(id)).players.slice(2).map(({ name }) => name)
  expect(names).toEqual(['Yan', 'Zoe', 'Wim', 'Xenia', 'Sam', 'Tess', 'Ugo', 'Vera'])
})
