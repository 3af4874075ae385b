import type { Scoring, Settings, Tournament } from '../../../model'
import { STANDARD_SCORING } from '../../../model/defaults'
import type { Points } from '../../../model/points'
import { SCORE_CODE } from '../../../standings/tie-breaks/codes'
import { systemOf } from '../../../systems'
import { isSwiss, isTeamEvent, traitsOf } from '../../../systems/traits'
import { initialColourOf } from '../../../tournament/lots'
import { FIRST_ROUND_COLUMN, RANKING_METHODS, ROUND_WIDTH, TEAM_SCORE_CODES } from '../codes'
import { asciiLine, decimal, left, record, type Source } from './layout'

const slashed = (date: string | undefined): string => date?.replaceAll('-', '/') ?? ''

const filled = (records: readonly [tag: string, value: string][]): string[] =>
  records.filter(([, value]) => value !== '').map(([tag, value]) => record(tag, value))

/** Records 012 to 132, which every version has. */
export function eventRecords({ tournament, variant }: Source): string[] {
  const { settings, players, teams } = tournament
  const { details, schedule } = settings
  const days = schedule.flatMap(({ date }) => date ?? []).sort()
  const roundDays = schedule.map(({ date }) => left(slashed(date?.slice(2)), ROUND_WIDTH)).join('')
  return filled([
    ['012', asciiLine(settings.name)],
    ['022', asciiLine(details.city)],
    ['032', asciiLine(details.federation)],
    ['042', slashed(days[0])],
    ['052', slashed(days.at(-1))],
    ['062', `${players.length}`],
    ['072', `${players.filter(({ fideRating }) => fideRating !== null).length}`],
    ['082', `${teams.length}`],
    ['092', traitsOf(settings).trf.name],
    ['102', asciiLine(details.chiefArbiter)],
    ...details.deputyArbiters.map((name): [string, string] => ['112', asciiLine(name)]),
    // TRF16 has no record for the coded time control.
    ['122', asciiLine(details.timeControl || (variant === 'trf16' ? details.timeControlCode : ''))],
    ['132', days.length > 0 ? ' '.repeat(FIRST_ROUND_COLUMN - 5) + roundDays : ''],
  ])
}

/** Records 162 and 362 repeat a key and its points every nine columns. */
export const keyedPoints = (values: readonly (readonly [key: string, points: Points])[]): string =>
  values.map(([key, points]) => key.padStart(2) + decimal(points)).join('   ')

/** The specification's `A` is `Z` to bbpPairings, which also has its own line for a forfeit's value. */
function scoringRecords(scoring: Scoring, forPairing: boolean): string[] {
  const names = Object.keys(STANDARD_SCORING) as (keyof Scoring)[]
  if (names.every((name) => scoring[name] === STANDARD_SCORING[name])) return []
  const { win, draw, loss, pairingAllocatedBye, zeroPointBye, forfeitLoss } = scoring
  const absent = zeroPointBye === 0 ? [] : [[forPairing ? 'Z' : 'A', zeroPointBye] as const]
  const values = record(
    '162',
    keyedPoints([['W', win], ['D', draw], ['L', loss], ...absent, ['P', pairingAllocatedBye]]),
  )
  if (forfeitLoss === zeroPointBye) return [values]
  return [values, record(forPairing ? 'BBF' : '299 -       ', decimal(forfeitLoss))]
}

const hasNationalRecords = ({ players }: Tournament): boolean =>
  players.some(({ nationalId, nationalRating }) => nationalId !== '' || nationalRating !== null)

/** National records go by a federation's code, which must not look like another record's tag. */
export const nationalTag = ({ settings }: Tournament): string =>
  /^(?!XX|BB)[A-Z]{3}$/.test(settings.details.federation) ? settings.details.federation : 'NAT'

/** Record 202 has what follows the score, and 212 the whole order. */
function orderRecord(settings: Settings): [tag: string, value: string] {
  const { tieBreaks, team } = settings
  if (tieBreaks.length === 0) return ['212', SCORE_CODE]
  // To FIDE's checker a team's `PTS` is the score that is listed first, so here it goes by its own name.
  const score = isTeamEvent(settings) ? TEAM_SCORE_CODES[team.primaryScore] : SCORE_CODE
  const codes = tieBreaks.map((code) => (code === SCORE_CODE ? score : code))
  return [tieBreaks.includes(SCORE_CODE) ? '212' : '202', asciiLine(codes.join(','))]
}

/** Records 142 to 222, new in TRF-2026. */
export function ruleRecords({ tournament, original, forPairing }: Source): string[] {
  const { settings } = tournament
  const ranks = hasNationalRecords(tournament) || settings.rating !== 'fide-else-national'
  return [
    ...filled([
      ['142', `${settings.roundCount}`],
      ['152', isSwiss(settings) ? initialColourOf(tournament).charAt(0).toUpperCase() : ''],
    ]),
    ...scoringRecords(settings.scoring, forPairing),
    ...filled([
      ['172', ranks ? `${nationalTag(tournament)} ${RANKING_METHODS[settings.rating]}` : ''],
      ['182', 'Roundcall'],
      ['192', systemOf(original.settings).trf.code(original)],
      orderRecord(settings),
      ['222', asciiLine(settings.details.timeControlCode)],
    ]),
  ]
}
