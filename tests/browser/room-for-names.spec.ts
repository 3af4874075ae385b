import type { Locator } from '@playwright/test'
import { LANGUAGES } from '../../locales/languages'
import { clippedText } from './clipping'
import { openRound } from './desk'
import { test } from './hall'
import { longEvent } from './long-names'
import { expect, screenshots } from './support'

const NARROW = { viewport: { width: 360, height: 640 } }

/** The words of up to this many letters that are spread over two lines. */
const brokenWords = (names: Locator, letters: number) =>
  names.evaluateAll((elements, most) => {
    const broken = new Set<string>()
    for (const element of elements) {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
      while (walker.nextNode()) {
        for (const { 0: word, index } of walker.currentNode.nodeValue.matchAll(/\p{L}+/gu)) {
          const range = new Range()
          range.setStart(walker.currentNode, index)
          range.setEnd(walker.currentNode, index + word.length)
          if (word.length <= most && range.getClientRects().length > 1) broken.add(word)
        }
      }
    }
    return [...broken]
  }, letters)

const countLines = (parts: Locator) =>
  parts.evaluateAll((all) => new Set(all.map((part) => Math.round(part.getBoundingClientRect().bottom))).size)

const heightsOf = (parts: Locator) => parts.evaluateAll((all) => all.map((part) => part.clientHeight))

test('at 360 px long names stay whole, and a colour stays beside its disc', async ({ organiser, newPhone }) => {
  const { slug } = await longEvent(organiser, 'swiss', 21)
  const phone = await newPhone(NARROW)
  for (const language of LANGUAGES) {
    for (const [path, letters] of Object.entries({ '': 14, '/standings': 17, '/by-name': 14 })) {
      await phone.goto(`/t/${slug}${path}?lang=${language}`)
      expect(await brokenWords(phone.locator('tbody :is(.name, th a)'), letters), phone.url()).toEqual([])
      expect(await clippedText(phone), phone.url()).toEqual([])
    }
    expect(Math.max(...(await heightsOf(phone.locator('.sheet .colour'))))).toBeLessThan(24)
  }
})

test('at 360 px all five tabs of a round robin stand in one row', async ({ organiser, newPhone }) => {
  const { id, slug } = await longEvent(organiser, 'team-round-robin', 7)
  const { players } = await organiser.read(id)
  const phone = await newPhone(NARROW)
  for (const language of LANGUAGES) {
    for (const path of ['', '/schedule', '/standings', '/crosstable', '/players', `/players/${players[0].id}`]) {
      await phone.goto(`/t/${slug}${path}?lang=${language}`)
      expect(await countLines(phone.locator('.tabs a')), phone.url()).toBe(1)
      expect(await clippedText(phone), phone.url()).toEqual([])
    }
  }
})

test("on the desk a team's name does not squeeze its player's", async ({ page, organiser }) => {
  const { id } = await longEvent(organiser, 'team-swiss', 7)
  await openRound(page, id, 3)
  await expect(page.locator('.seat-name').first()).toBeVisible()
  await screenshots(page, 'desk-long-teams')
  expect(await brokenWords(page.locator('.seat-name'), 30)).toEqual([])
  expect(await clippedText(page)).toEqual([])
  await page.setViewportSize(NARROW.viewport)
  expect(await clippedText(page)).toEqual([])
})
