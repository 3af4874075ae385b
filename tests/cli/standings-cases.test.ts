import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { csvRows, roundcallStandings } from './standings-support'

// Finished events, each with the values of FIDE's checker in a CSV beside it. An empty cell expects nothing.
const folder = join(process.env.ROUNDCALL_CASES ?? 'tests/fixtures', 'tie-breaks')
const cases = readdirSync(folder).filter((file) => file.endsWith('.trf'))

const RANK_COLUMNS = {
  rank: [],
  rank_de: ['--tie-breaks', 'PTS,DE'],
  rank_dep: ['--tie-breaks', 'PTS,DE/P'],
  rank_ede: ['--tie-breaks', 'PTS,EDE'],
  rank_tbr: ['--tie-breaks', 'PTS,TBR'],
  rank_bbe: ['--tie-breaks', 'PTS,BBE'],
}

test.each(cases)('%s has every expected value and rank', async (name) => {
  const file = join(folder, name)
  const expected = csvRows(readFileSync(file.replace(/trf$/, 'csv'), 'utf8'))
  const headings = Object.keys(expected[0]).filter((heading) => heading !== 'no')
  const printed = async (args) => {
    const { exitCode, output, errors } = await roundcallStandings(file, '--csv', ...args)
    expect(exitCode, errors).toBe(0)
    expect(csvRows(output)).toHaveLength(expected.length)
    return new Map(csvRows(output).map((row) => [row.no, row]))
  }

  const values = await printed(['--tie-breaks', headings.filter((heading) => !(heading in RANK_COLUMNS)).join()])
  const differences = []
  for (const heading of headings) {
    const ranks = heading in RANK_COLUMNS && (await printed(RANK_COLUMNS[heading]))
    for (const row of expected.filter((each) => each[heading] !== '')) {
      const found = ranks ? ranks.get(row.no).rank : values.get(row.no)[heading]
      if (found === '' || Number(found) !== Number(row[heading])) {
        differences.push(`${heading} of ${row.no} is ${found}, not ${row[heading]}`)
      }
    }
  }
  expect(differences).toEqual([])
})
