import type { PlayerId, Scoring, Tournament } from '../../../model'
import type { Points } from '../../../model/points'
import { isTeamEvent } from '../../../systems/traits'
import type { Warn } from '../../findings'
import { lineOf, type PlayerLines } from './player-lines'
import { columns, pointsValue, type Records, roundNumber, type TrfRecord, wordsOf } from './records'

/** The kinds of result that have a value of their own in the scoring. */
const SCORED_AS: Partial<Record<string, keyof Scoring>> = { L: 'loss', Z: 'zeroPointBye', '-': 'forfeitLoss' }

function fieldsOf(record: TrfRecord): { kind: string; points: Points; round: number; numbers: string[] } {
  // Sharly Chess writes every field one to three columns to the left.
  const tight = columns(record, 15, 15) !== '' && columns(record, 16, 16) === ''
  const [points, round, numbers] = tight ? [12, 17, 21] : [14, 20, 24]
  return {
    kind: columns(record, 5, 5).toUpperCase(),
    points: pointsValue(record, columns(record, points, points + 3)),
    round: roundNumber(record, columns(record, round, round + 2)),
    numbers: wordsOf(record, numbers).filter((text) => !/^0+$/.test(text)),
  }
}

/** Record 299: a bonus or penalty becomes extra points, and a value for everyone becomes part of the scoring. */
export function withUnusualPoints(
  tournament: Tournament,
  records: Records,
  lines: PlayerLines,
  warn: Warn,
): Tournament {
  const scoring = { ...tournament.settings.scoring }
  const bonuses = new Map<PlayerId, Points>()
  let forEveryone = 0
  for (const record of records('299')) {
    const { kind, points, round, numbers } = fieldsOf(record)
    const scoredAs = round === 0 && numbers.length === 0 ? SCORED_AS[kind] : undefined
    if (isTeamEvent(tournament.settings) || (kind !== '' && (!scoredAs || points < 0))) {
      warn({ code: 'record-not-applied', line: record.line, record: '299' })
    } else if (scoredAs) {
      scoring[scoredAs] = points
    } else if (numbers.length === 0) {
      forEveryone += points
    } else {
      for (const { player } of numbers.map((text) => lineOf(lines, record, text)))
        bonuses.set(player.id, (bonuses.get(player.id) ?? 0) + points)
    }
  }
  for (const { id } of forEveryone === 0 ? [] : tournament.players)
    bonuses.set(id, (bonuses.get(id) ?? 0) + forEveryone)
  const settings = { ...tournament.settings, scoring }
  if (bonuses.size === 0) return { ...tournament, settings }
  warn({ code: 'bonus-as-extra-points', count: bonuses.size })
  return {
    ...tournament,
    settings: { ...settings, extraPoints: { kind: 'handicap', bands: [], counted: true } },
    players: tournament.players.map((player) => ({ ...player, extraPoints: bonuses.get(player.id) ?? 0 })),
  }
}
