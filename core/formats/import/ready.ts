import { formatsText } from '#locales/formats'
import { DEFAULT_LANGUAGE, type Language } from '../../../locales/languages'
import type { EventDetails, PairingSystemName, Round, RoundDate, Settings, Tournament } from '../../model'
import { MAX_TIE_BREAKS } from '../../model/limits'
import {
  codeOf,
  isScoreCode,
  mayRepeat,
  SCORE_CODE,
  tieBreakFor,
  withScoreInPlace,
} from '../../standings/tie-breaks/codes'
import { hasFixedSchedule, traitsOf } from '../../systems/traits'
import { whyNotBornThen } from '../../tournament/birth-date'
import { blankBoards, wasPlayed } from '../../tournament/boards'
import { drawColour } from '../../tournament/lots'
import { withSettings } from '../../tournament/update'
import type { Encoding } from '../decode'
import type { Warn } from '../findings'
import type { LeaverOptions } from './leavers'

export interface ImportOptions extends LeaverOptions {
  /** An ISO instant. */
  readonly now: string
  readonly language?: Language
  /** Instead of the guess. */
  readonly encoding?: Encoding
  /** For the lot of C.04.3 5.1, when the file has no initial colour. */
  readonly seed?: number
  readonly timeZone?: string
  /** Instead of the file's number of rounds. It cannot be fewer than the rounds paired. */
  readonly roundCount?: number
  /** Instead of the system that the file names or shows. */
  readonly system?: PairingSystemName
  /** What the pairing-allocated bye of a team Swiss is worth, as decimals, instead of the file's value or a drawn match. */
  readonly byeMatchPoints?: number
  readonly byeGamePoints?: number
}

const YEARS_AHEAD = 3

/** A round without a date takes that of the round before it. */
function withDates(schedule: readonly RoundDate[], today: string, warn: Warn): RoundDate[] {
  const rounds = schedule.flatMap(({ date }, index) => (date ? [] : [index + 1]))
  let day = schedule.find(({ date }) => date)?.date ?? today
  if (rounds.length > 0) warn({ code: 'dates-assumed', rounds })
  if (Number.parseInt(day, 10) > Number.parseInt(today, 10) + YEARS_AHEAD) warn({ code: 'date-far-ahead', date: day })
  return schedule.map(({ date, time }) => {
    day = date ?? day
    return { date: day, time }
  })
}

function usableTieBreaks({ tieBreaks, system }: Settings, warn: Warn): string[] {
  const usable: string[] = []
  const unknown: string[] = []
  for (const text of tieBreaks) {
    const tieBreak = tieBreakFor(text, traitsOf({ system }))
    const code = tieBreak.ok ? codeOf(tieBreak.value) : isScoreCode(text) && SCORE_CODE
    if (!code || usable.length >= MAX_TIE_BREAKS) unknown.push(text.slice(0, 20))
    else if (!usable.includes(code) || (tieBreak.ok && mayRepeat(tieBreak.value.name))) usable.push(code)
  }
  if (unknown.length > 0) warn({ code: 'tie-breaks-unknown', tieBreaks: unknown.slice(0, 30) })
  return withScoreInPlace(usable)
}

/** Free text is cut to what the settings hold, so that the first edit of a setting is not refused. */
function fitted({ name, details }: Settings, warn: Warn): { name: string; details: EventDetails } {
  const cut = (text: string, length: number): string => {
    if (text.length > length) warn({ code: 'text-shortened', found: text.slice(0, 40), length })
    return text.slice(0, length).trim()
  }
  const isCode = /^([a-z]{3})?$/i.test(details.federation)
  if (!isCode) warn({ code: 'federation-left-out', found: details.federation.slice(0, 40) })
  if (details.deputyArbiters.length > 30) warn({ code: 'deputies-left-out', max: 30 })
  return {
    name: cut(name, 120),
    details: {
      ...details,
      city: cut(details.city, 80),
      federation: isCode ? details.federation.toUpperCase() : '',
      chiefArbiter: cut(details.chiefArbiter, 100),
      deputyArbiters: details.deputyArbiters.slice(0, 30).map((deputy) => cut(deputy, 100)),
      timeControl: cut(details.timeControl, 120),
      timeControlCode: cut(details.timeControlCode, 80),
    },
  }
}

const hasPlayedGame = ({ boards }: Round): boolean => boards.some(wasPlayed)

/** Fills in what a TRF may lack and the next pairing needs, and says so. */
export function makeReady(tournament: Tournament, options: ImportOptions, warn: Warn): Tournament {
  const { now, language = DEFAULT_LANGUAGE, seed = 0, timeZone = 'UTC' } = options
  const { settings, rounds } = tournament
  const { name, details } = fitted(settings, warn)
  const { unnamed } = formatsText[language]
  if (name === '') warn({ code: 'name-assumed', name: unnamed })
  // A round robin is paired ahead, and a leaver's games are forfeited ahead. Rounds that have not begun are no news.
  for (const round of hasFixedSchedule(settings) ? rounds.filter(hasPlayedGame) : rounds) {
    const count = blankBoards(round).length
    if (count > 0) warn({ code: 'games-without-result', round: round.number, count })
  }
  for (const { name, birthDate } of tournament.players) {
    const isImpossible = whyNotBornThen([{ name, birthDate }], now, settings.schedule[0]?.date ?? now)
    if (isImpossible) warn({ code: 'birth-date-impossible', name, birthDate })
  }
  const ready = withSettings(tournament, {
    name: name || unnamed,
    details,
    timeZone,
    schedule: withDates(settings.schedule, now.slice(0, 10), warn),
    tieBreaks: usableTieBreaks(settings, warn),
  })
  // A reader may know that a date in its file was only assumed.
  const confirmedDates = settings.schedule.map(({ date }, at) => (tournament.confirmedDates[at] === null ? null : date))
  return { ...ready, confirmedDates, drawnColour: settings.initialColour ? null : drawColour(seed) }
}
