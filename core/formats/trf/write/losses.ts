import { dequal } from 'dequal'
import type { Loss, WrittenName } from '../../../facts/losses'
import type { ReportFormat, Round, Tournament } from '../../../model'
import { SETTINGS_DEFAULTS } from '../../../model/defaults'
import type { SettingName } from '../../../model/settings-fields'
import { defaultTieBreaks } from '../../../systems/defaults'
import { hasFixedSchedule, hasOption, isSwiss, isTeamEvent, traitsOf } from '../../../systems/traits'
import { isCalledOff, isEmptyBoard } from '../../../tournament/boards'
import { withoutOpenEdit } from '../../../tournament/open-edit'
import { hasLeft } from '../../../tournament/seating'
import { alternatingColours } from '../../../tournament/teams'
import { entrantsOf } from '../../entrants'
import { readFideId } from '../../person'
import { NAME_WIDTH, TEAM_NAME_WIDTH } from '../codes'
import { asciiLine } from './layout'

type Finder = (tournament: Tournament) => Loss | false

const hasRoundsToPair = ({ settings, rounds }: Tournament): boolean => rounds.length < settings.roundCount

const counted = (code: 'fide-ids' | 'national-ratings' | 'matches' | 'coming-byes', count: number): Loss | false =>
  count > 0 && { code, count }

const openGames: Finder = ({ rounds }) => {
  const open = rounds.flatMap((round) => {
    const seating = withoutOpenEdit(round)
    return seating.boards
      .filter((board) => !(board.ratingResult ?? board.result) && !isEmptyBoard(board) && !isCalledOff(seating, board))
      .map(() => round.number)
  })
  return open.length > 0 && { code: 'open-games', count: open.length, rounds: [...new Set(open)] }
}

const openHandEdit: Finder = ({ rounds }) => {
  const edited = rounds.find(({ handEdit }) => handEdit)
  return !!edited && { code: 'open-hand-edit', round: edited.number }
}

const writtenNames = ({ players, teams }: Tournament): (WrittenName & { isCut: boolean })[] =>
  [...players, ...teams].map((entrant) => {
    const ascii = asciiLine(entrant.name)
    const written = ascii.slice(0, 'roster' in entrant ? TEAM_NAME_WIDTH : NAME_WIDTH).trimEnd()
    return { name: entrant.name, written, isCut: written !== ascii }
  })

/** A lost accent is no news, since FIDE's list has none. A name from another script is only a guess at its spelling. */
const OTHER_SCRIPT = /(?![\p{Script=Latin}\p{Lm}])\p{L}/u

function nameLosses(tournament: Tournament): Loss[] {
  const all = writtenNames(tournament)
  const found = {
    'names-cut': all.filter(({ isCut }) => isCut),
    'names-respelled': all.filter(({ name, isCut }) => !isCut && OTHER_SCRIPT.test(name)),
  }
  return (['names-cut', 'names-respelled'] as const)
    .map((code) => ({ code, names: found[code].map(({ name, written }) => ({ name, written })) }))
    .filter(({ names }) => names.length > 0)
}

const matchScores: Finder = ({ rounds }) => {
  const count = rounds.flatMap(({ matches }) => matches).filter(({ score }) => score).length
  return count > 0 && { code: 'match-scores', count }
}

/** In a Swiss that is over, someone who withdrew is just someone who missed rounds. */
const leavers = (tournament: Tournament, format: ReportFormat): Loss | false => {
  const { settings } = tournament
  const matters = hasFixedSchedule(settings) || (format === 'trf16' && hasRoundsToPair(tournament))
  const left = entrantsOf(tournament).filter((each) => each.status === 'expelled' || (matters && hasLeft(each)))
  return left.length > 0 && { code: 'leavers', names: left.map(({ name }) => name) }
}

const lateEntries: Finder = (tournament) => {
  const late = entrantsOf(tournament).filter(({ firstRound }) => firstRound > 1)
  return late.length > 0 && { code: 'late-entries', names: late.map(({ name }) => name) }
}

function settingsLost(code: 'rules' | 'options', inUse: Partial<Record<SettingName, boolean>>): Loss | false {
  const settings = (Object.keys(inUse) as SettingName[]).filter((name) => inUse[name])
  return settings.length > 0 && { code, settings }
}

const options: Finder = (tournament) => {
  const { settings } = tournament
  const bearsOnPairing = (name: 'byePreferences' | 'matchFormat' | 'paidAbsences' | 'lateEntryHalfPoints'): boolean =>
    hasRoundsToPair(tournament) && hasOption(settings, name) && !!settings[name]
  return settingsLost('options', {
    keizer: !traitsOf(settings).usesScoring,
    pairByCategory: settings.pairByCategory,
    chess960: settings.chess960,
    matchFormat: bearsOnPairing('matchFormat'),
    byePreferences: bearsOnPairing('byePreferences'),
    paidAbsences: bearsOnPairing('paidAbsences'),
    lateEntryHalfPoints: bearsOnPairing('lateEntryHalfPoints'),
  })
}

const comingRestrictions = (tournament: Tournament): Loss['code'][] =>
  hasRoundsToPair(tournament)
    ? tournament.settings.restrictions.map(({ strength }) => (strength === 'rule' ? 'restrictions' : 'wishes'))
    : []

const IN_NO_VERSION: readonly Finder[] = [
  ({ players }) =>
    counted('fide-ids', players.filter(({ fideId }) => fideId && readFideId(fideId) === undefined).length),
  lateEntries,
  options,
  (tournament) => comingRestrictions(tournament).includes('wishes') && { code: 'wishes' },
  ({ players }) => players.some(({ club }) => club !== '') && { code: 'clubs' },
  ({ settings }) => settings.categories.length > 0 && { code: 'categories' },
  ({ players }) => players.some(({ estimatedRating }) => estimatedRating !== null) && { code: 'estimated-ratings' },
]

/** A reader takes the usual value of whatever a file does not state, so only another one is lost. */
const rules: Finder = ({ settings, rounds, plannedVirtualPoints }) => {
  const { team, roundRobin } = settings
  const usualTeam = { ...SETTINGS_DEFAULTS.team, boards: team.boards, boardColours: alternatingColours(team.boards) }
  const isAccelerated = plannedVirtualPoints.length > 0 || rounds.some((each) => !dequal(each.virtualPoints, {}))
  return settingsLost('rules', {
    tieBreaks: !dequal(settings.tieBreaks, defaultTieBreaks(settings.system)),
    rating: settings.rating !== SETTINGS_DEFAULTS.rating,
    initialColour: isSwiss(settings) && rounds.length === 0 && settings.initialColour !== null,
    baku: settings.baku || (isAccelerated && !settings.extraPoints),
    extraPoints: settings.extraPoints !== null,
    roundRobin: hasFixedSchedule(settings) && roundRobin.cycles > 1 && !roundRobin.swapLastTwoRounds,
    team: isTeamEvent(settings) && !dequal(team, usualTeam),
  })
}

/** TRF16 has only the players' games. A match comes back from those if each of its boards has one. */
function matchesWithoutAllGames({ boards, matches, teamByes }: Round): number {
  const short = new Set(boards.filter(({ white, black }) => !white || !black).map(({ match }) => match?.number))
  const lost = matches.filter(({ number, forfeitedBy, score }) => !score && (forfeitedBy || short.has(number)))
  return lost.length + teamByes.filter(({ kind }) => kind !== 'zero' && kind !== 'rest').length
}

function comingByes(tournament: Tournament): number {
  const asked = entrantsOf(tournament).filter(
    ({ status, absences }) =>
      (status === 'away' && hasRoundsToPair(tournament)) ||
      absences.some(({ round }) => round > tournament.rounds.length),
  )
  return asked.length
}

const NOT_IN_TRF16: readonly Finder[] = [
  ({ settings: { scoring } }) => !dequal(scoring, SETTINGS_DEFAULTS.scoring) && { code: 'scoring', scoring },
  ({ rounds }) =>
    counted(
      'matches',
      rounds.reduce((sum, round) => sum + matchesWithoutAllGames(round), 0),
    ),
  rules,
  ({ players }) => counted('national-ratings', players.filter((each) => each.nationalId || each.nationalRating).length),
  (tournament) => counted('coming-byes', comingByes(tournament)),
  (tournament) => comingRestrictions(tournament).includes('restrictions') && { code: 'restrictions' },
]

/** All that a report in this format leaves out of this tournament, or states otherwise. The gravest comes first. */
export const lossesIn = (tournament: Tournament, format: ReportFormat): Loss[] =>
  [
    ...[openGames, openHandEdit, matchScores, ...(format === 'trf16' ? NOT_IN_TRF16 : [])].map((find) =>
      find(tournament),
    ),
    ...nameLosses(tournament),
    leavers(tournament, format),
    ...IN_NO_VERSION.map((find) => find(tournament)),
  ].filter((loss) => loss !== false)
