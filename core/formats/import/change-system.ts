import type { FileWarning } from '../../facts/files'
import type { ByeKind, PairingSystemName, Player, Round, Settings, Team, Tournament } from '../../model'
import { tieBreakFor } from '../../standings/tie-breaks/codes'
import { defaultTieBreaks } from '../../systems/defaults'
import { settingOutsideFideMode } from '../../systems/fide-mode'
import { hasFixedSchedule, hasOption, isSwiss, isTeamEvent, traitsOf } from '../../systems/traits'
import { legsOf } from '../../tournament/legs'
import { withSettings } from '../../tournament/update'
import { cycleLengthOf, entrantsOf } from '../entrants'
import type { Imported, Warn } from '../findings'
import { withAbsences } from '../trf/read/absences'
import { inferInitialColour } from '../trf/read/initial-colour'
import { warnOfAssumedByes, withByesAssumed } from '../trf/read/team-byes'
import { withRoundCount } from './round-count'
import { cyclesShown, withCycles } from './round-robin'

const DEFAULT_TIE_BREAKS: readonly FileWarning['code'][] = ['tie-breaks-assumed', 'tie-breaks-not-read']
const OF_THE_SYSTEM: readonly FileWarning['code'][] = [
  'system-replaced',
  'keizer-simplified',
  'team-byes-assumed',
  'baku-recognised',
  'bye-value-doubtful',
]

/** The file's own stay, and those that do not suit are named later. If none suits, the usual ones follow them. */
function tieBreaksFor(system: PairingSystemName, own: readonly string[]): readonly string[] {
  const usual = defaultTieBreaks(system)
  if (usual.length === 0) return []
  return own.some((code) => tieBreakFor(code, traitsOf({ system })).ok) ? own : [...own, ...usual]
}

function settingsFor(system: PairingSystemName, old: Settings, ownTieBreaks: readonly string[]): Settings {
  return {
    ...old,
    system,
    tieBreaks: tieBreaksFor(system, ownTieBreaks),
    baku: old.baku && hasOption({ system }, 'baku'),
    matchFormat: old.matchFormat && hasOption({ system }, 'matchFormat'),
    pairByCategory: old.pairByCategory && hasOption({ system }, 'pairByCategory'),
  }
}

/** A round robin's free round is an absence elsewhere. A player's points for a bye are left to `withScheduleFitted`. */
function roundIn(settings: Settings, round: Round): Round {
  const inTeams = isTeamEvent(settings)
  const isLone = (inTeams ? round.teamByes : round.byes).length === 1
  function kindOf(kind: ByeKind): ByeKind {
    if (!hasFixedSchedule(settings)) return kind === 'rest' ? 'zero' : kind
    if (kind !== 'zero' && !(inTeams && kind === 'pairing-allocated')) return kind
    return isLone ? 'rest' : 'zero'
  }
  return {
    ...round,
    system: settings.system,
    virtualPoints: {},
    byes: inTeams ? round.byes : round.byes.map((bye) => ({ ...bye, kind: kindOf(bye.kind) })),
    teamByes: round.teamByes.map((bye) => ({ ...bye, kind: kindOf(bye.kind) })),
  }
}

/** Absences from paired rounds follow from the byes, which may have changed. */
function withAbsencesAgain(tournament: Tournament, warn: Warn): Tournament {
  const coming = ({ absences }: Player | Team): Player['absences'] =>
    absences.filter(({ round }) => round > tournament.rounds.length)
  const { players, teams } = tournament
  const requests = new Map(
    [...players, ...teams].map((entrant) => [
      entrant.id,
      new Map(coming(entrant).map(({ round, kind }) => [round, kind])),
    ]),
  )
  const cleared = <Entrant extends Player | Team>(entrant: Entrant): Entrant => ({ ...entrant, absences: [] })
  return withAbsences({ ...tournament, players: players.map(cleared), teams: teams.map(cleared) }, requests, warn)
}

function asRoundRobin(tournament: Tournament): Tournament {
  const cycles = cyclesShown(tournament)
  return withRoundCount(
    withCycles(tournament, cycles),
    cycles * cycleLengthOf(tournament) * legsOf(tournament.settings),
  )
}

function asSwiss(before: Tournament, warn: Warn): Tournament {
  const tournament = withByesAssumed(before)
  warnOfAssumedByes(tournament, warn)
  const order = entrantsOf(tournament).map(({ id }) => id)
  const initialColour = tournament.settings.initialColour ?? inferInitialColour(tournament.rounds[0], order)
  return withSettings(tournament, { initialColour })
}

/** The same games under another system that fits them, as if the file had named that one. */
export function withSystem(read: Imported, system: PairingSystemName): Imported {
  if (system === read.tournament.settings.system) return read
  const hasOwnTieBreaks = !read.warnings.some(({ code }) => DEFAULT_TIE_BREAKS.includes(code))
  const old = read.tournament.settings
  const settings = settingsFor(system, old, hasOwnTieBreaks ? old.tieBreaks : [])
  const warnings = read.warnings.flatMap((warning): FileWarning[] => {
    if (OF_THE_SYSTEM.includes(warning.code)) return []
    if (!DEFAULT_TIE_BREAKS.includes(warning.code)) return [warning]
    return settings.tieBreaks.length > 0 ? [{ ...warning, tieBreaks: settings.tieBreaks } as FileWarning] : []
  })
  const warn: Warn = (warning) => warnings.push(warning)
  const doubt = traitsOf(settings).trf.keyword?.warning
  if (doubt) warn({ code: doubt })
  const exit = settingOutsideFideMode(settings)
  let tournament: Tournament = {
    ...read.tournament,
    settings,
    rounds: read.tournament.rounds.map((round) => roundIn(settings, round)),
    fideModeExit: exit && { round: 1, cause: exit },
    plannedVirtualPoints: [],
    lastOfGroupA: null,
  }
  if (hasFixedSchedule(settings)) tournament = asRoundRobin(tournament)
  if (isSwiss(settings)) tournament = asSwiss(tournament, warn)
  return { tournament: withAbsencesAgain(tournament, warn), warnings }
}
