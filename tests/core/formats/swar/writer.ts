import { encode } from 'iconv-lite'

/** Writes `.swar` files from the public descriptions of the layout. It shares nothing with the reader. */

const SIDES = {
  '*': [0, 0],
  '1-0': [0x4000, 0x1000],
  '=': [0x2000, 0x2000],
  '0-1': [0x1000, 0x4000],
  '=-0': [0x200, 0x100],
  '0-=': [0x100, 0x200],
  '0-0': [0x400, 0x400],
  '+/-': [4, 1],
  '-/+': [1, 4],
  '-/-': [8, 8],
  '=/=': [2, 2],
}

/** The table and the result of a round without an opponent. */
const ALONE = {
  bye: [0x1000, 0x40],
  'half-bye': [0x1000, 0x20],
  'zero-bye': [0x1000, 0x10],
  absent: [0x4000, 0],
  gone: [0x2000, 0],
  unpaired: [-1, 0],
  'asked-half': [0, 0x20],
  'lone-win': [0, 0x4000],
}

/** A line is a game between entry numbers, `4-1 1-0`, with a table if need be, `4-1 1-0 1001`; or else `3 absent`. */
function entriesOf(number, rounds, firstTable) {
  return rounds.flatMap((lines, index) =>
    lines.flatMap((line, at) => {
      const [who, what, table = firstTable + at] = line.split(' ')
      const sides = who.split('-').map(Number)
      const side = sides.indexOf(number)
      if (side === -1) return []
      const round = index + 1
      if (sides.length === 1) return { round, table: ALONE[what][0], opponent: -1, result: ALONE[what][1], colour: 0 }
      return { round, table: Number(table), opponent: sides[1 - side], result: SIDES[what][side], colour: 1 - 2 * side }
    }),
  )
}

const numbers = (...values) => Buffer.from(Int32Array.from(values).buffer)
const texts = (...values) => values.flatMap((text) => [numbers(text.length), encode(text, 'windows-1252')])
const padded = (values, length, blank) => Array.from({ length }, (_, at) => values[at] ?? blank)
const quarters = (...points) => numbers(...points.map((each) => each * 4))

/** Fields that the reader should pass over are filled, so that reading the wrong one shows. */
const unused = (count) => numbers(...padded([], count, 77))

function optionsPart(event, version) {
  const { kind = 0, firstTable = 1, values = [0, 0, 0, 0, 0], byePresence = 0, ratingUsed = 1, speed = 0 } = event
  const { initialColour = 2, byeValue = 0, paid = [0, 0, 0], federation = 2 } = event
  const [ids, reportTexts] = event.reportFields ?? [16, version < 7 ? 4 : 1]
  return [
    numbers(...padded([1, 5, 398765], 3 * ids, 0)),
    texts(...padded(['Remarks', 'Second'], reportTexts, '')),
    numbers(kind),
    unused(version < 6.03 ? 4 : 3),
    numbers(firstTable),
    quarters(...values),
    version < 6.03 ? [] : numbers(byePresence),
    numbers(ratingUsed, speed, 1, initialColour, 1, byeValue),
    Buffer.from([...paid, 0]),
    numbers(2, federation),
  ]
}

function playerPart(player, number, event, version) {
  const { name, ranking = number, category = 0, born = '19000101', sex = 1, federation = 'BEL', title = 0 } = player
  const { nationalId = 0, fideId = 0, national = 0, fide = 0, club = [0, ''], status = 4, absent = '' } = player
  const { extra = 0, fixedTable = 0, change = (entries) => entries } = player
  const entries = change(entriesOf(number, event.rounds ?? [], event.firstTable ?? 1))
  return [
    unused(1),
    texts(name),
    numbers(player.entryNumber ?? number, ranking, category),
    texts(born),
    numbers(sex),
    texts(federation),
    numbers(nationalId, fideId, 1, ...(version < 7 ? [national] : []), fide, title, club[0]),
    texts(club[1]),
    unused(1),
    quarters(event.scores?.[number - 1] ?? 0),
    unused(version >= 6.49 && version < 7 ? 8 : 7),
    numbers(...(version < 5.52 ? [] : [1]), status),
    texts(absent),
    quarters(extra, 0),
    Buffer.from(Int16Array.of(entries.length, fixedTable).buffer),
    texts('[RONDE]'),
    entries.map(({ round, table, opponent, result, colour }) =>
      numbers(round, table, opponent, result, colour, 0, extra * 4),
    ),
  ]
}

/** The players are in order of entry, and `scores` has what SWAR stored for each. */
export function swarFile(event) {
  const { version: versionText = 'v6.78', roundCount = 5, dates = [], days = ['', ''], players } = event
  const { timeControl = [12, ''], tieBreaks = [6], exclusion = [-1, ''], categories = [0] } = event
  const version = Number(versionText.slice(1))
  const { categoryCount = version < 6.5 ? 13 : 17 } = event
  const parts = [
    texts(versionText, '{0000-1111}', '00:00:5E:00:53:01', '[TOURNOI]'),
    texts(event.name ?? 'Open de Liège', 'De Loper', '999', 'Liège', 'IA Maud Lefèvre', 'Jan Claes, Eva Smet', ...days),
    [numbers(timeControl[0]), texts(timeControl[1])],
    numbers(roundCount, 1, roundCount, 1, roundCount, event.separate ?? 0, 1, event.fideRated ?? 0),
    optionsPart(event, version),
    texts('[DATES]', ...padded(dates, roundCount, '')),
    [texts('[TIE_BREAK]'), numbers(...padded(tieBreaks, 5, 0))],
    [texts('[EXCLUSION]'), numbers(exclusion[0]), texts(exclusion[1])],
    [texts('[CATEGORIES]'), numbers(categories[0])],
    [1, 2].map((list) => texts(...padded(categories[list] ?? [], categoryCount, ''))),
    [texts('[XTRA_POINTS]'), numbers(4, 2000, 2, 1800, 0, 0, 0, 0)],
    [texts('[JOUEURS]'), numbers(players.length)],
    players.map((player, index) => playerPart(player, index + 1, event, version)),
  ]
  return Buffer.concat(parts.flat(Number.POSITIVE_INFINITY))
}
