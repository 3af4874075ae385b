import type { Tournament } from '../../../model'
import { visibleLine } from '../../../model/fields'
import type { Records } from './records'

export const SPELLING = /^### Spelling for (event|player \d+|team \d+): ([^>]+) => ([^>]+)$/

const unescaped = (text: string): string =>
  text.replace(/\\u([\da-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))

/** Gives back the texts that Roundcall's own file cut or respelled. A text that was edited since stays as it is. */
export function withSpellings(tournament: Tournament, records: Records): Tournament {
  const spellings = new Map<string, string>()
  for (const { text } of records('###')) {
    const [, subject, written = '', whole = ''] = SPELLING.exec(text) ?? []
    if (subject) spellings.set(`${subject}: ${unescaped(written)}`, unescaped(whole))
  }
  if (spellings.size === 0) return tournament
  function spelledBy(maxLength: number): (subject: string, written: string) => string {
    const schema = visibleLine(maxLength)
    return (subject, written) => schema.safeParse(spellings.get(`${subject}: ${written}`) ?? written).data ?? written
  }
  const [title, name, shortName] = [spelledBy(120), spelledBy(100), spelledBy(5)]
  const ofEvent = (written: string): string => title('event', written)
  const { settings, players, teams } = tournament
  const { details } = settings
  return {
    ...tournament,
    settings: {
      ...settings,
      name: ofEvent(settings.name),
      details: {
        ...details,
        city: ofEvent(details.city),
        chiefArbiter: ofEvent(details.chiefArbiter),
        deputyArbiters: details.deputyArbiters.map(ofEvent),
        timeControl: ofEvent(details.timeControl),
      },
    },
    players: players.map((player) => ({ ...player, name: name(`player ${player.pairingNumber}`, player.name) })),
    teams: teams.map((team) => ({
      ...team,
      name: name(`team ${team.pairingNumber}`, team.name),
      shortName: shortName(`team ${team.pairingNumber}`, team.shortName),
    })),
  }
}
