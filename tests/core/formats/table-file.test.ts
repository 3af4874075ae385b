import { readFileSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { writeXlsx } from 'hucre/xlsx'
import { describe, expect, test } from 'vitest'
import { readTableFile } from '../../../core/formats/table-file'
import { MAX_UNPACKED_BYTES } from '../../../core/model/limits'

const read = async (sheets, choices) => readTableFile(await writeXlsx({ sheets }), choices)

describe('a workbook', () => {
  const SHEETS = [
    { name: 'Old', rows: [['old']], hidden: true },
    { name: 'Blank', rows: [] },
    { name: 'Open', rows: [['open']] },
    { name: 'Youth', rows: [['youth'], ['more']] },
  ]

  test('opens on the first visible sheet that holds something, and offers the others', async () => {
    expect((await read(SHEETS)).value).toMatchObject({
      table: [['open']],
      sheet: 'Open',
      sheets: ['Blank', 'Open', 'Youth'],
    })
    expect((await read(SHEETS, { sheet: 'Youth' })).value.table).toEqual([['youth'], ['more']])
    expect((await read(SHEETS, { sheet: 'Old' })).error.code).toBe('no-such-sheet')
  })

  test('gives dates, the results of formulas, merged cells and hidden rows', async () => {
    const rows = [
      ['Oak', new Date('2010-03-04T00:00:00Z'), null],
      [null, 24600123, null],
    ]
    const { value } = await read([
      {
        name: 'Open',
        rows,
        cells: new Map([['0,2', { formula: '1700+100', formulaResult: 1800 }]]),
        merges: [{ startRow: 0, endRow: 1, startCol: 0, endCol: 0 }],
        rowDefs: new Map([[1, { hidden: true }]]),
      },
    ])
    expect(value.table).toEqual([
      ['Oak', '2010-03-04', '1800'],
      ['Oak', '24600123', ''],
    ])
    expect(value.hiddenRows).toEqual([2])
  })
})

// Written with openpyxl, and saved again by LibreOffice 7.4. The first sheet is hidden.
describe('a workbook from another program', () => {
  const open = async (name) => (await readTableFile(readFileSync(`tests/fixtures/entry-lists/${name}`))).value

  test.each(['xls', 'ods'])('is read as %s', async (ending) => {
    const { sheets, table } = await open(`libreoffice.${ending}`)
    expect(sheets).toEqual(['Zgłoszenia', 'Youth'])
    expect(table.slice(2, 4).map((row) => row.filter(Boolean))).toEqual([
      ['Wałęsiak, Łucja', 'Oak', '2010-03-04', '1800', '24600123'],
      ['Braun, Tim', 'Oak', '1965-12-01', '1500'],
    ])
  })

  test('shows a formula that has no result, and tells what is struck through', async () => {
    const { table, struckCells } = await open('openpyxl.xlsx')
    expect(table[2][3]).toBe('#FORMULA?')
    expect([...struckCells]).toEqual([
      [6, ['Gone, Guy', 'Elm', '1300']],
      [7, ['Elm']],
    ])
  })
})

describe('an OpenDocument workbook', () => {
  const cell = (text) => `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`
  const row = (cells, repeated = 1) =>
    `<table:table-row table:number-rows-repeated="${repeated}">${cells}</table:table-row>`
  const ods = (tables) =>
    zipSync({
      mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet'),
      'content.xml': strToU8(`<office:document-content><office:automatic-styles>
        <style:style style:name="ta2" style:family="table"><style:table-properties table:display="false"/></style:style>
        </office:automatic-styles><office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body>
        </office:document-content>`),
    })

  test('keeps grouped rows, and passes over a hidden sheet and a coloured column', async () => {
    const coloured = '<table:table-cell table:style-name="ce1" table:number-columns-repeated="1024"/>'
    const { value } = await readTableFile(
      ods(`<table:table table:name="Old" table:style-name="ta2">${row(cell('old'))}</table:table>
        <table:table table:name="Open" table:style-name="ta1">
        <table:table-header-rows>${row(cell('Name'))}</table:table-header-rows>
        <table:table-row-group>${row(cell('Mia'))}</table:table-row-group>${row(coloured, 1_048_000)}</table:table>`),
    )
    expect(value).toMatchObject({ table: [['Name'], ['Mia']], sheets: ['Open'] })
  })

  test('is refused if its repeats make it huge', async () => {
    const huge = ods(`<table:table table:name="Open">${row(cell('x').repeat(10), 1_000_000)}</table:table>`)
    expect((await readTableFile(huge)).error.code).toBe('workbook-too-large')
  })
})

test('a small archive that unpacks to a huge one is refused', async () => {
  const bytes = zipSync({ 'xl/sharedStrings.xml': new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 })
  expect((await readTableFile(bytes)).error.code).toBe('workbook-too-large')
})

test.each([
  ['a PDF', 'document-not-table', strToU8('%PDF-1.7\nName,Rating')],
  ['a Word file', 'document-not-table', zipSync({ 'word/document.xml': strToU8('<w:document/>') })],
  ['a web page', 'document-not-table', strToU8('<html><table><tr><td>Mia</td></tr></table></html>')],
  ['an old Office file', 'office-file-unreadable', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0)],
  ['an archive that is cut short', 'not-a-spreadsheet', zipSync({ a: strToU8('a') }).slice(0, 40)],
  ['a picture', 'not-a-spreadsheet', readFileSync('docs/images/phones.png').subarray(0, 4000)],
])('%s is refused as %s', async (_, code, bytes) => {
  expect((await readTableFile(bytes)).error.code).toBe(code)
})
