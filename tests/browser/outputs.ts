import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { readXlsx } from 'hucre/xlsx'
import Papa from 'papaparse'
import { expect } from './support'

/** A table as its reader sees it, headings first. */
export type Cells = string[][]

/** A line of a ranking, such as `2 Ana 3.5`; `-` stands for no place. */
const line = (place: string, name: string, total: string) => `${place || '-'} ${name} ${decimal(total)}`

/** `3½` and `3.50` are the same total. */
function decimal(total: string) {
  const [, whole, above = 0, below = 1] = /^([\d.]*)(?: (\d)⁄(\d))?$/.exec(
    total.replace(/[^\d.]/, ' $&').normalize('NFKC'),
  )
  return Number((Number(whole) + Number(above) / Number(below)).toFixed(2))
}

/** A name is its link's text, without the marks beside it. */
export async function cellsOf(table: Locator): Promise<Cells> {
  await expect(table).toBeVisible()
  return table.evaluate((element: HTMLTableElement) =>
    [...element.rows]
      .filter((row) => row.cells.length > 1)
      .map((row) => [...row.cells].map((cell) => (cell.querySelector('a') ?? cell).textContent.trim())),
  )
}

/** A crosstable has its line number under `#`, and the place further on. */
export function rankingIn([headings, ...rows]: Cells) {
  const under = (...wanted: RegExp[]) =>
    wanted.map((heading) => headings.findIndex((each) => heading.test(each))).find((at) => at >= 0)
  const [place, name, total] = [
    under(/^(Place|Rank)$/, /^#$/),
    under(/Name|Player|Team/),
    under(/^(Total|Points|Pts|MP)$/),
  ]
  return rows.map((row) => line(row[place], row[name], row[total]))
}

/** Presses a button or link of an export on the Print & files page, and gives the saved file's path. */
async function download(page: Page, item: string, format: string) {
  const saving = page.waitForEvent('download')
  await page.getByRole('listitem').filter({ hasText: item }).getByText(format, { exact: true }).click()
  return (await saving).path()
}

export async function csvCells(page: Page, item: string): Promise<Cells> {
  const text = readFileSync(await download(page, item, 'CSV'), 'utf8')
  return Papa.parse<string[]>(text, { skipEmptyLines: true }).data
}

export async function excelCells(page: Page, item: string): Promise<Cells> {
  const { sheets } = await readXlsx(readFileSync(await download(page, item, 'Excel')))
  return sheets[0].rows.map((row) => row.map((cell) => String(cell ?? '')))
}

/** The columns of the name and the place in a player's record and in a team's. */
const TRF_COLUMNS = { '001': [14, 47, 85, 89], '310': [8, 40, 68, 71] }

export async function trfPlaces(page: Page, record: keyof typeof TRF_COLUMNS) {
  const [nameFrom, nameTo, placeFrom, placeTo] = TRF_COLUMNS[record]
  const lines = readFileSync(await download(page, 'For another program', 'ITDX'), 'utf8').split(/[\r\n]+/)
  return lines
    .filter((each) => each.startsWith(record))
    .map((each) => `${Number(each.slice(placeFrom, placeTo))} ${each.slice(nameFrom, nameTo).trim()}`)
}

/** The place and total on the card that is open. */
export async function cardLine(page: Page, name: string) {
  const facts = page.locator('.card-facts dd')
  await expect(facts.first()).toBeVisible()
  const [place, total] = await facts.allTextContents()
  return line(place.split(' ')[0], name, total)
}

/** The place that each printed card states, and the last total in its table. */
export async function printedCardLines(page: Page) {
  const cards = page.locator('.player-cards article')
  await expect(cards.first()).toBeVisible()
  const read = await cards.evaluateAll((all) =>
    all.map((card) => [
      /^Place (\d+)/.exec(card.querySelector('.paper-standing').textContent)?.[1] ?? '',
      card.querySelector('h2').textContent.split(' · ')[1],
      [...card.querySelectorAll('td:last-child')].map((cell) => cell.textContent).findLast(Boolean),
    ]),
  )
  return read.map(([place, name, total]) => line(place, name, total))
}

/** The sheets of paper that printing the page takes. */
export const pageCount = async (page: Page, format: string) =>
  (await page.pdf({ format, preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g).length
