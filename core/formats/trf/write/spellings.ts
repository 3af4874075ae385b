import { oneLine } from '../../person'
import { NAME_WIDTH, SHORT_NAME_WIDTH, TEAM_NAME_WIDTH } from '../codes'
import { asciiLine, type Source } from './layout'

/** In ASCII, and without a `>` that could be taken for the note's arrow. */
const escaped = (text: string): string =>
  text.replace(/[^ -~]|[\\>]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** A note for each text that its record cuts or respells, as in `### Spelling for player 3: Zoe => Zo\u00eb`. */
export function spellingNotes({ tournament, numberOf }: Source): string[] {
  const { settings, players, teams } = tournament
  const { city, chiefArbiter, deputyArbiters, timeControl } = settings.details
  function note(subject: string, text: string, width?: number): string[] {
    const [written, whole] = [asciiLine(text).slice(0, width).trimEnd(), oneLine(text)]
    return written === whole ? [] : [`### Spelling for ${subject}: ${escaped(written)} => ${escaped(whole)}`]
  }
  return [
    ...[settings.name, city, chiefArbiter, ...deputyArbiters, timeControl].flatMap((text) => note('event', text)),
    ...players.flatMap(({ id, name }) => note(`player ${numberOf(id)}`, name, NAME_WIDTH)),
    ...teams.flatMap(({ id, name, shortName }) => [
      ...note(`team ${numberOf(id)}`, name, TEAM_NAME_WIDTH),
      ...note(`team ${numberOf(id)}`, shortName, SHORT_NAME_WIDTH),
    ]),
  ]
}
