import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { csvRows, roundcallStandings } from './standings-support'

const SWISS = 'tests/fixtures/tie-breaks/swiss-14-mixed.trf'
const ROBIN = 'tests/fixtures/tie-breaks/robin-04-double.trf'
const folder = mkdtempSync(join(tmpdir(), 'roundcall-'))
afterAll(() => rmSync(folder, { recursive: true }))

function changed(pattern, replacement) {
  const file = join(folder, 'changed.trf')
  writeFileSync(file, readFileSync(SWISS, 'utf8').replace(pattern, replacement))
  return file
}

test('without a list the columns are those of the file, in aligned text', async () => {
  const lines = (await roundcallStandings(SWISS)).output.split('\n')
  expect(lines[0].trim().split(/ +/)).toEqual(['no', 'name', 'rank', 'PTS', 'BH/C1', 'BH', 'SB', 'DE', 'WIN'])
  expect(new Set(lines.map((line) => line.length)).size).toBe(1)
})

test('a tie-break before PTS ranks first, in record 212 and in a list', async () => {
  const fromFile = await roundcallStandings(changed(/$/, '\n212 TPN/R,PTS'), '--csv')
  const numbers = csvRows(fromFile.output).map(({ no }) => Number(no))
  expect(numbers).toEqual(numbers.toSorted((one, other) => other - one))
  expect(fromFile.output).toMatch(/^no,name,rank,TPN\/R,PTS\n/)
  expect(await roundcallStandings(SWISS, '--tie-breaks', 'TPN/R,PTS', '--csv')).toEqual(fromFile)
})

test('--round gives the standings after that round', async () => {
  const { output } = await roundcallStandings(SWISS, '--round', '1', '--csv')
  expect(csvRows(output)[0].PTS).toBe('1')
})

test('a rating tie-break stays empty while a player is unrated, and says why', async () => {
  const file = changed(/(?<=^001.{45})\d{4}/m, '    ')
  const { output, errors } = await roundcallStandings(file, '--csv', '--tie-breaks', 'aro,tpn')
  const [first] = csvRows(output)
  expect(first).toMatchObject({ aro: '', tpn: first.no })
  expect(errors).toContain('has no rating')
})

test('a name cannot become a spreadsheet formula', async () => {
  const { output } = await roundcallStandings(changed('Player, 001', '=1+1,"Anna"'), '--csv')
  expect(csvRows(output).find((row) => row.no === '1').name).toBe(`'=1+1,"Anna"`)
})

test('a guessed code page is named, and --encoding replaces it', async () => {
  const file = join(folder, 'legacy.trf')
  writeFileSync(file, readFileSync(SWISS, 'utf8').replace('Player, 001', 'Müller, Zoë'), 'latin1')
  expect((await roundcallStandings(file)).errors).toMatch(/windows-125/i)
  const chosen = await roundcallStandings(file, '--encoding', 'Windows-1251')
  expect(chosen).toMatchObject({ output: expect.stringContaining('Mьller'), errors: '' })
})

test('a file past the upload limit is refused as too large', async () => {
  expect((await roundcallStandings(changed(/$/, ' '.repeat(5_000_000)))).exitCode).toBe(4)
})

test.each([
  [[], 3, 'Usage'],
  [[SWISS, '--tiebreaks', 'BH'], 3, 'Usage'],
  [[SWISS, '--tie-breaks', 'BH,XYZ'], 3, 'XYZ'],
  [[ROBIN, '--tie-breaks', 'BH'], 3, 'Article 8'],
  [[SWISS, '--encoding', 'klingon'], 3, 'windows-1252'],
  [[SWISS, '--round', '99'], 3, 'no round 99'],
  [['package.json'], 3, 'package.json: '],
  [['missing.trf'], 5, 'Cannot read missing.trf'],
])('%j exits with %i', async (args, exitCode, message) => {
  expect(await roundcallStandings(...args)).toEqual({ exitCode, output: '', errors: expect.stringContaining(message) })
})
