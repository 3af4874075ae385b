import type { SettingsConflict } from '../../facts/details'
import type { Refusal } from '../../facts/refusals'
import type { Settings } from '../../model'
import { hasOption, isSwiss, isTeamEvent } from '../../systems/traits'
import { admitsNobody } from '../../tournament/conditions'

/** C.04.7 1.1 and 1.4.4: a win is two draws and a loss nothing, in the score that forms the groups. */
function suitsBaku(settings: Settings): boolean {
  const { win, draw, loss } = isTeamEvent(settings) ? settings.team.matchPoints : settings.scoring
  const onGamePoints = isTeamEvent(settings) && settings.team.primaryScore === 'game-points'
  return win === 2 * draw && loss === 0 && !onGamePoints
}

function conflictIn(settings: Settings): SettingsConflict | null {
  const { win, draw, loss, forfeitLoss } = settings.scoring
  if (loss > draw || Math.max(loss, forfeitLoss) >= win) return 'loss-above-draw'
  if (admitsNobody(settings.conditions)) return 'conditions-admit-nobody'
  if (settings.baku && (!hasOption(settings, 'baku') || settings.pairByCategory)) return 'baku-system'
  if (settings.baku && !suitsBaku(settings)) return 'baku-scoring'
  if (settings.matchFormat && !hasOption(settings, 'matchFormat')) return 'match-format-system'
  if (settings.matchFormat && isSwiss(settings) && settings.roundCount % 2 === 1) return 'match-format-rounds'
  if (settings.pairByCategory && !hasOption(settings, 'pairByCategory')) return 'categories-system'
  return settings.pairByCategory && settings.categories.length === 0 ? 'categories-missing' : null
}

/** Refuses only a conflict that the change brings: an imported file may have come with one. */
export function whyInconsistent(before: Settings, after: Settings): Refusal | null {
  const conflict = conflictIn(after)
  return conflict && conflict !== conflictIn(before) ? { code: 'settings-conflict', conflict } : null
}
