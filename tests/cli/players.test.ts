import { expect, test } from 'vitest'
import { playersCommand } from '../../cli/players'
import { csvRows, printedBy } from './standings-support'

const run = (name, ...args) => printedBy(playersCommand, [`tests/fixtures/entry-lists/entries-${name}`, ...args])

const lines = (output) =>
  csvRows(output).map((row) =>
    Object.values(row)
      .filter((cell) => cell !== '')
      .join('|'),
  )

test.each([
  ['surname-prefix.csv', 3, ['van der Heide, Joris|1720|1970-04-03', 'ter Heide, Joris|1580|1970-09-25'], /^$/],
  ['two-ratings.csv', 2, ['Keller, Mia|1688|1510|w'], /Row 4 is left out \(total\)/],
  [
    'mostly-unrated.txt',
    7,
    ['Abbott, Ada|1600', 'Brook, Ben', 'Cole, Cy', 'Dunn, Di|1450', 'Eden, Ed|1380'],
    /No header/,
  ],
  ['french.csv', 2, ['Martin, Luc|1650|2010-05-03|Lyon', 'Durand, Zoé|1420|2011-11-25|Nice'], /^$/],
  ['web-form.csv', 2, ['Keller, Mia|Oak School', 'Braun, Tim|820|Elm School'], /Not used: .*"Grade"/],
  ['dashed-dates.csv', 2, ['Smith, Anna|1800|2010'], /--day-order/],
  ['no-header.csv', 4, ['Smith, Anna|1500|2010'], /Youth Open/],
  ['new-members.csv', 4, ['Smith, Anna|1500|2010|123456', 'Jones, Ben|2011'], /Row 4: National ID.*"new"/],
  ['windows-1250.csv', 3, ['Wałęsiak, Łucja|1810'], /windows-1250.*--encoding/],
  ['windows-1251.csv', 3, ['Соколова, Дарья|1810'], /windows-1251/],
  ['windows-1254.csv', 3, ['Yıldırım, İpek|1810'], /windows-1254/],
  ['hidden-sheet.xlsx', 6, [], /sheet "Entries"\.\n/],
  ['two-sheets.xlsx', 6, [], /sheet "Open".*--sheet.*"U1600"/],
  ['long-with-footer.xlsx', 121, ['Player0, X|2200|1990-03-14'], /Row 124 is left out.*\nRow 127 is left out/],
])('%s gives %i players', async (name, count, first, notes) => {
  const { exitCode, output, errors } = await run(name, '--csv')
  expect(exitCode).toBe(0)
  expect(output).toMatch(/^name,fideRating,nationalRating,birthDate,fideId,club,/)
  expect(lines(output)).toHaveLength(count)
  expect(lines(output).slice(0, first.length)).toEqual(first)
  expect(errors).toMatch(notes)
})

test('the options answer what the dialog would ask', async () => {
  expect(await run('dashed-dates.csv', '--day-order', 'mdy')).toEqual({
    exitCode: 0,
    output:
      'name         fideRating  birthDate\nSmith, Anna        1800  2010-03-04\nJones, Ben         1700  2011-11-02',
    errors: '',
  })
  expect(await run('windows-1250.csv', '--encoding', 'windows-1252')).toMatchObject({
    output: expect.stringContaining('Wa³êsiak'),
    errors: '',
  })
  expect(lines((await run('two-sheets.xlsx', '--sheet', 'U1600', '--csv')).output).length).toBeGreaterThan(6)
  expect(csvRows((await run('french.csv', '--teams', '--csv')).output).map(({ team }) => team)).toEqual([
    'Lyon',
    'Nice',
  ])
})

test.each([
  [['two-sheets.xlsx', '--sheet', 'Blitz'], 3, /Open, U1600/],
  [['french.csv', '--sheet', 'Open'], 3, /no workbook/],
  [['french.csv', '--day-order', 'ymd'], 3, /dmy or mdy/],
  [['french.csv', '--encoding', 'morse'], 3, /windows-1252/],
  [['missing.csv'], 5, /Cannot read/],
])('%j is refused', async (args, exitCode, message) => {
  expect(await run(...args)).toEqual({ exitCode, output: '', errors: expect.stringMatching(message) })
})
