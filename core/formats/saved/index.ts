import type { EventDetails, Restriction, Settings, Tournament } from '../../model'
import { RESTRICTION_DEFAULTS } from '../../model/defaults'
import { MAX_BOARDS, MAX_PLAYERS, MAX_ROUNDS } from '../../model/limits'
import { tournamentSchema } from '../../model/tournament'
import { roundsPerCycle } from '../../systems/berger/table'
import { defaultSettings, emptyTournament } from '../../systems/defaults'
import { settingOutsideFideMode } from '../../systems/fide-mode'
import { hasFixedSchedule, isSwiss } from '../../systems/traits'
import { leaveFideMode } from '../../tournament/fide-mode'
import { newNumbering } from '../../tournament/numbers'
import { withSettings } from '../../tournament/update'
import { contradictionIn } from '../backup/integrity'
import { giveUp, type Warn } from '../findings'
import { withAbsences } from '../trf/read/absences'
import { inferInitialColour } from '../trf/read/initial-colour'
import { withAccelerationShown } from './acceleration'
import { type Refuse, refusing, type SavedEvent } from './event'
import { categoriesIn, cleanText, playerFrom } from './players'
import { firstRoundsIn, pairedRounds, requestsIn, roundFrom } from './rounds'
import { ratingBehindOrder, withoutEntryOrder } from './starting-order'

function checkSize({ players, rounds }: SavedEvent, refuse: Refuse): void {
  const games = rounds.reduce((sum, round) => sum + round.games.length, 0)
  if (players.length > MAX_PLAYERS)
    giveUp({ code: 'too-many-players-in-file', count: players.length, max: MAX_PLAYERS })
  if (games > MAX_BOARDS) giveUp({ code: 'too-many-games-in-file', count: games, max: MAX_BOARDS })
  if (rounds.length === 0 || rounds.length > MAX_ROUNDS) {
    refuse({ code: 'saved-round-count', count: rounds.length, max: MAX_ROUNDS })
  }
}

function cleanDetails(details: EventDetails): EventDetails {
  const { city, federation, chiefArbiter, deputyArbiters, timeControl } = details
  return {
    ...details,
    city: cleanText(city),
    federation: cleanText(federation),
    chiefArbiter: cleanText(chiefArbiter),
    deputyArbiters: deputyArbiters.map((name) => cleanText(name)).filter((name) => name !== ''),
    timeControl: cleanText(timeControl),
  }
}

function settingsFrom(event: SavedEvent, warn: Warn): Settings {
  const { settings, details, players, rounds, keptApart = [] } = event
  const standard = defaultSettings('', settings.system, rounds.length)
  const { tieBreaks } = standard
  if (!settings.tieBreaks && tieBreaks.length > 0) warn({ code: 'tie-breaks-not-read', tieBreaks })
  const cycleLength = Math.max(1, roundsPerCycle(players.length))
  const cycles = hasFixedSchedule(settings) ? Math.max(1, Math.round(rounds.length / cycleLength)) : 1
  const categories = categoriesIn(event, warn)
  const firstFreeId = players.length + categories.length + 1
  return {
    ...standard,
    roundRobin: { ...standard.roundRobin, cycles },
    ...settings,
    name: cleanText(settings.name),
    details: cleanDetails({ ...standard.details, ...details }),
    schedule: rounds.map(({ date, time }) => ({ date, time })),
    postponedGames: rounds.some(({ games }) => games.some(({ isPostponed }) => isPostponed)),
    categories,
    restrictions: keptApart.map(
      (who, at): Restriction => ({ ...RESTRICTION_DEFAULTS, id: `r${firstFreeId + at}`, who }),
    ),
  }
}

/** The event's own texts are left aside: they are fitted later, together with those of a TRF. */
function faultIn(tournament: Tournament): string | undefined {
  const { name, details } = defaultSettings('-', tournament.settings.system, 1)
  const checked = tournamentSchema.safeParse(withSettings(tournament, { name, details }))
  return checked.success ? contradictionIn(tournament) : checked.error.issues[0]?.path.join('.')
}

/**
 * Turns what another program saved into a tournament as `readTrf` gives one, or gives up. A player's id is `p` and the
 * starting number. Only for use inside `reading`.
 */
export function tournamentFrom(event: SavedEvent, warn: Warn): Tournament {
  const refuse = refusing(event.program)
  checkSize(event, refuse)
  const paired = pairedRounds(event, refuse)
  const settings = settingsFrom(event, warn)
  const firstRoundOf = firstRoundsIn(paired, settings)
  const players = event.players.map((saved, index) => ({
    ...playerFrom(saved, index + 1, settings.categories, warn),
    firstRound: firstRoundOf(index + 1),
  }))
  const rounds = paired.map((saved, index) => roundFrom(saved, index + 1, players, settings))
  const order = players.map(({ id }) => id)
  const inferred = isSwiss(settings) ? inferInitialColour(rounds[0], order) : null
  const rating = event.settings.rating ?? ratingBehindOrder(players) ?? settings.rating
  // The top table may stand empty in some rounds.
  const firstBoard = rounds.length > 0 ? Math.min(...rounds.map((round) => round.firstBoard)) : 1
  const assembled: Tournament = {
    ...emptyTournament({ ...settings, rating, firstBoard, initialColour: settings.initialColour ?? inferred }),
    players,
    rounds,
    nextId: players.length + settings.categories.length + settings.restrictions.length + 1,
    numbering: players.length > 0 ? newNumbering('file') : null,
    reporting: { reports: false, receipts: [] },
  }
  const exit = settingOutsideFideMode(settings)
  const attended = withAbsences(exit ? leaveFideMode(assembled, exit) : assembled, requestsIn(event), warn)
  const accelerated = event.lacksPairingOptions ? withAccelerationShown(attended, warn) : attended
  const numbered = withoutEntryOrder(accelerated, warn)
  const entered = event.entryOrder?.flatMap((number) => numbered.players[number - 1] ?? [])
  const tournament = { ...numbered, players: entered ?? numbered.players }
  const path = faultIn(tournament)
  return path === undefined ? tournament : refuse({ code: 'saved-value-impossible', path })
}
