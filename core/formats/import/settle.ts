import type { FileRefusal, FileWarning } from '../../facts/files'
import type { Tournament } from '../../model'
import { toPoints } from '../../model/points'
import { fail, type Outcome, ok } from '../../outcome'
import { teamRecords } from '../../standings/scores/team-scores'
import { hasFixedSchedule, isSwiss, isTeamEvent } from '../../systems/traits'
import { drawnMatch } from '../../tournament/teams'
import { withSettings } from '../../tournament/update'
import type { Imported, Warn } from '../findings'
import { withSystem } from './change-system'
import { systemShown, whyNotSystem } from './fitting-systems'
import { type Missing, mayHaveLeft, withLeavers } from './leavers'
import { type ImportOptions, makeReady } from './ready'
import { withRoundCount } from './round-count'
import { withScheduleFitted } from './round-robin'

export interface Settled extends Imported {
  /** Those who may have left, withdrawn or not, by their numbers in the file. */
  readonly missing: readonly Missing[]
}

function withTeamBye(tournament: Tournament, { byeMatchPoints, byeGamePoints }: ImportOptions): Tournament {
  const { settings } = tournament
  if (!isTeamEvent(settings) || !isSwiss(settings) || (byeMatchPoints ?? byeGamePoints) === undefined) return tournament
  const bye = { ...(settings.team.bye ?? drawnMatch(settings)) }
  if (byeMatchPoints !== undefined) bye.matchPoints = toPoints(byeMatchPoints)
  if (byeGamePoints !== undefined) bye.gamePoints = toPoints(byeGamePoints)
  return withSettings(tournament, { team: { ...settings.team, bye } })
}

/** A reader's warning with the figures that the options have led to, or nothing if they have answered it. */
function broughtUpToDate(warning: FileWarning, tournament: Tournament, options: ImportOptions): FileWarning[] {
  const { settings, teams } = tournament
  switch (warning.code) {
    case 'round-count-assumed':
    case 'round-count-raised':
      return options.roundCount === undefined ? [{ ...warning, rounds: settings.roundCount }] : []
    case 'team-byes-assumed':
      return [{ ...warning, ...settings.team.bye }]
    case 'team-points-differ': {
      const [team, namesake] = teams.filter(({ name }) => name === warning.name)
      const score = team && !namesake && teamRecords(tournament).get(team.id)
      if (!score) return [warning]
      const computed = { matchPoints: score.matchPoints, gamePoints: score.gamePoints }
      const agrees =
        computed.matchPoints === warning.stated.matchPoints && computed.gamePoints === warning.stated.gamePoints
      return agrees ? [] : [{ ...warning, computed }]
    }
    default:
      return [warning]
  }
}

/**
 * Applies the importer's choices to another program's event, and makes it ready to pair. It is quick enough to be done
 * again for each change in a preview; the comparison with the rules is not, and comes after it.
 */
export function settle(file: Imported, options: ImportOptions): Outcome<Settled, FileRefusal> {
  const shown = systemShown(file)
  const system = options.system ?? shown
  const misfit = whyNotSystem(file.tournament, system)
  if (misfit) return fail(misfit)
  const read = withSystem(file, system)
  const [found, leaving]: [FileWarning[], FileWarning[]] = [[], []]
  const warn: Warn = (warning) => found.push(warning)
  if (system === shown && read !== file) warn({ code: 'round-robin-recognised' })

  const isFixed = hasFixedSchedule({ system })
  const valued = withTeamBye(read.tournament, options)
  const counted = options.roundCount && !isFixed ? withRoundCount(valued, options.roundCount) : valued
  const left = withLeavers(counted, options, (warning) => leaving.push(warning))
  if (!left.ok) return left
  const tournament = makeReady(isFixed ? withScheduleFitted(left.value, warn) : left.value, options, warn)
  const ofFile = read.warnings.flatMap((warning) => broughtUpToDate(warning, tournament, options))
  return ok({ tournament, warnings: [...ofFile, ...found, ...leaving], missing: mayHaveLeft(counted) })
}
