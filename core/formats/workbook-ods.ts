/** How many cells all the repeats of a workbook may stand for. */
const MAX_REPEATED = 2_000_000

const HIDDEN_STYLE = /style:name="([^"<]+)"[^<]*<style:table-properties [^<]*table:display="false"/g
const EMPTY_LAST_CELLS = /<table:table-cell (?![^<]*office:value)[^<]*\/>(?=<\/table:table-row>)/g

const repeatsIn = (xml: string, what: 'rows' | 'columns'): number =>
  [...xml.matchAll(/number-(rows|columns)-repeated=["']([^"']*)/g)].reduce(
    (sum, [, kind, count]) => sum + (kind === what ? Math.abs(Number(count)) : 0),
    1,
  )

const isBlank = (row: string): boolean => !/office:value|<text:|table:formula|-spanned/.test(row)

/**
 * The content of an OpenDocument workbook, without what the library gets wrong: it shows hidden sheets, skips rows that
 * are grouped, and spells out the million empty rows of a coloured column. Null if repeats still make it huge.
 */
export function plainOds(content: string): string | null {
  const hidden = new Set([...content.matchAll(HIDDEN_STYLE)].map(([, style]) => style))
  const plain = content
    .replace(/<\/?table:table-(header-rows|row-group|rows)\b[^<>]*>/g, '')
    .replace(EMPTY_LAST_CELLS, '')
    .replace(/<table:table-cell [^<]*/g, (cell) => cell.replace(/ table:style-name="[^"]*"/, ''))
    .split(/(?=<table:table )|(?<=<\/table:table>)/)
    .filter((part) => !hidden.has(/^<table:table [^<]*table:style-name="([^"]*)"/.exec(part)?.[1]))
    .join('')
  const repeated = plain
    .split('<table:table-row')
    .slice(1)
    .map((row) => row.split('</table:table-row>', 1)[0] ?? '')
    .reduce(
      (sum, row) =>
        sum + (row.split('<table:').length + repeatsIn(row, 'columns')) * (isBlank(row) ? 1 : repeatsIn(row, 'rows')),
      0,
    )
  return repeated <= MAX_REPEATED ? plain : null
}
