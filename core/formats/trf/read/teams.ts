import type { PlayerId, Team } from '../../../model'
import { newTeam } from '../../../model/defaults'
import { MAX_PLAYERS } from '../../../model/limits'
import { giveUp } from '../../findings'
import { oneLine } from '../../person'
import { typeCodeOf } from './event-type'
import type { Game } from './games'
import { lineOf, type PlayerLines } from './player-lines'
import { columns, type Records, repeated, type TrfRecord, wholeNumber, wordsOf } from './records'

export interface Teams {
  /** By their number in the file, in that order. */
  readonly byNumber: ReadonlyMap<number, Team>
  readonly ofPlayer: ReadonlyMap<PlayerId, Team>
}

export function teamIn<Found>(teams: ReadonlyMap<number, Found>, record: TrfRecord, text: string): Found {
  const number = wholeNumber(record, text)
  return teams.get(number) ?? giveUp({ code: 'unknown-number', line: record.line, number })
}

/** Record 300's players by board; null for an empty board. */
export const lineUpIn = (lines: PlayerLines, record: TrfRecord): (PlayerId | null)[] =>
  repeated(record, 17, 4, 5).map((text) => (Number(text) === 0 ? null : lineOf(lines, record, text).player.id))

/** A team's id is `t` and its number. Record 310 wins over 013; a player seen only in a line-up joins as a reserve. */
export function readTeams(records: Records, lines: PlayerLines): Teams {
  const numbered = records('310')
  const found = numbered.length > 0 ? numbered : records('013')
  if (found.length > MAX_PLAYERS) giveUp({ code: 'too-many-players-in-file', count: found.length, max: MAX_PLAYERS })
  const drafts = new Map<number, { line: number; team: Team; roster: PlayerId[] }>()
  const listedOn = new Map<PlayerId, number>()
  found.forEach((record, index) => {
    const { line } = record
    const isNew = record.tag === '310'
    const number = (isNew && wholeNumber(record, columns(record, 5, 7))) || index + 1
    const twin = drafts.get(number)
    if (twin) giveUp({ code: 'number-used-twice', line, otherLine: twin.line, number })
    const members = wordsOf(record, isNew ? 73 : 37).filter((text) => Number(text) !== 0)
    const roster = members.map((text) => {
      const { player } = lineOf(lines, record, text)
      const otherLine = listedOn.get(player.id)
      if (otherLine) giveUp({ code: 'player-in-two-teams', line, otherLine, name: player.name })
      listedOn.set(player.id, line)
      return player.id
    })
    const name = oneLine(isNew ? columns(record, 9, 40) : columns(record, 5, 36)) || `#${number}`
    const shortName = isNew ? oneLine(columns(record, 42, 46)) : ''
    drafts.set(number, {
      line,
      roster,
      team: newTeam(`t${number}`, { name, shortName, pairingNumber: number, roster }),
    })
  })
  for (const record of records('300')) {
    const { roster } = teamIn(drafts, record, columns(record, 9, 11))
    for (const id of lineUpIn(lines, record)) {
      if (id === null || listedOn.has(id)) continue
      roster.push(id)
      listedOn.set(id, record.line)
    }
  }
  const inOrder = [...drafts].sort(([one], [other]) => one - other).map(([number, { team }]) => [number, team] as const)
  const ofPlayer = new Map(inOrder.flatMap(([, team]) => team.roster.map((id) => [id, team] as const)))
  return { byNumber: new Map(inOrder), ofPlayer }
}

/** The first game of a round that is not part of a match between two teams, if any. */
export function strayGame(games: readonly Game[], { ofPlayer }: Teams): Game | undefined {
  const opponents = new Map<Team, Team>()
  return games.find(({ white, black }) => {
    const [one, other] = [ofPlayer.get(white.player.id), ofPlayer.get(black.player.id)]
    if (!one || !other || one === other) return true
    if ((opponents.get(one) ?? other) !== other || (opponents.get(other) ?? one) !== one) return true
    opponents.set(one, other).set(other, one)
    return false
  })
}

/** An individual event may list teams just for a team prize. */
export function hasTeamMatches(records: Records, teams: Teams, games: readonly (readonly Game[])[]): boolean {
  const code = typeCodeOf(records)
  if (code !== '') return code.includes('TEAM')
  if (teams.byNumber.size === 0) return false
  if (records('310').length > 0) return true
  return games.length > 0 && games.every((ofRound) => !strayGame(ofRound, teams))
}

export function haveAllMet(teams: Teams, games: readonly (readonly Game[])[]): boolean {
  const meetings = games.flat().map(({ white, black }) =>
    [white, black]
      .map(({ player }) => teams.ofPlayer.get(player.id)?.id)
      .sort()
      .join(),
  )
  const count = teams.byNumber.size
  return count > 1 && new Set(meetings).size === (count * (count - 1)) / 2
}
