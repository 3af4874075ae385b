import { z } from 'zod'
import type { FieldChange } from '../../facts/details'
import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Information, Settings, Tournament } from '../../model'
import { type SettingName, settingsFields } from '../../model/settings-fields'
import { checkTieBreaks } from '../../standings/tie-breaks/codes'
import { defaultTieBreaks } from '../../systems/defaults'
import { settingOutsideFideMode } from '../../systems/fide-mode'
import { traitsOf } from '../../systems/traits'
import { movesBetweenCategories, narrowerFirst } from '../../tournament/categories'
import { changedFields, isStale } from '../../tournament/changed-fields'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { seenFields } from '../../tournament/expect'
import { inFideMode, leaveFideMode } from '../../tournament/fide-mode'
import { fitSchedule, withDatesConfirmed } from '../../tournament/round-dates'
import { whyInconsistent } from './consistency'
import { renumbering } from './first-board'
import { fixedSettingsChanged, lockedSettingsChanged } from './locks'
import { roundsRedated, scheduleWarnings } from './schedule'

type Changes = Partial<Omit<Settings, 'information'>> & { information?: Partial<Information> }

function changedSettings(old: Settings, changes: Changes): Settings {
  const system = changes.system ?? old.system
  const tieBreaks = system === old.system ? old.tieBreaks : defaultTieBreaks(system)
  const information = changes.information ? { ...old.information, ...changes.information } : old.information
  const settings = { ...old, tieBreaks, ...changes, information }
  return { ...settings, schedule: fitSchedule(settings.schedule, settings.roundCount) }
}

/** Each text of the information counts by itself, so that colleagues can write different ones at the same time. */
const isOutdated = (old: Settings, { information, ...others }: Record<string, unknown> = {}): boolean =>
  isStale(old, others) || isStale(old.information, information as Partial<Information> | undefined)

/** Of the information it has only the texts that differ, for the same reason and since they are long. */
function changeOf(field: SettingName, old: Settings, settings: Settings): FieldChange<SettingName> {
  if (field !== 'information') return { field, from: old[field], to: settings[field] }
  const texts = changedFields(old.information, settings.information)
  const [from, to] = [old, settings].map((each) => Object.fromEntries(texts.map((text) => [text, each[field][text]])))
  return { field, from, to }
}

function whyNot(tournament: Tournament, settings: Settings): Refusal | null {
  const paired = tournament.rounds.length
  const fixed = fixedSettingsChanged(tournament, settings)
  if (fixed.length > 0) return { code: 'settings-are-fixed', settings: fixed }
  const locked = lockedSettingsChanged(tournament, settings)
  if (locked.length > 0 && inFideMode(tournament)) return { code: 'locked-in-fide-mode', settings: locked }
  if (settings.roundCount < paired) return { code: 'fewer-rounds-than-paired', paired }
  if (movesBetweenCategories(tournament, { ...tournament, settings })) return { code: 'categories-are-fixed' }
  return whyInconsistent(tournament.settings, settings)
}

/** Absences asked for rounds that no longer exist go, as does an acceleration that a file planned, once Baku is switched. */
function withSettingsApplied(tournament: Tournament, settings: Settings): Tournament {
  const trim = <Entrant extends { absences: readonly { round: number }[] }>(entrant: Entrant): Entrant => {
    const absences = entrant.absences.filter(({ round }) => round <= settings.roundCount)
    return absences.length === entrant.absences.length ? entrant : { ...entrant, absences }
  }
  const startsPairingApart = settings.pairByCategory && !tournament.settings.pairByCategory
  const changed: Tournament = {
    ...tournament,
    settings: startsPairingApart ? { ...settings, categories: narrowerFirst(settings.categories) } : settings,
    players: tournament.players.map(trim),
    teams: tournament.teams.map(trim),
    plannedVirtualPoints: settings.baku === tournament.settings.baku ? tournament.plannedVirtualPoints : [],
  }
  const exit = settingOutsideFideMode(settings)
  return exit ? leaveFideMode(changed, exit) : changed
}

const updateSettings = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('update-settings'),
    changes: settingsFields.partial(),
    expect: seenFields,
  }),
  decide(tournament, { changes, expect }) {
    const old = tournament.settings
    if (isOutdated(old, expect)) return refuse({ code: 'stale' })
    const tieBreaks =
      changes.tieBreaks && checkTieBreaks(changes.tieBreaks, traitsOf({ system: changes.system ?? old.system }))
    if (tieBreaks?.ok === false) return refuse({ code: 'unusable-tie-break', ...tieBreaks.error })
    const settings = changedSettings(old, { ...changes, ...(tieBreaks && { tieBreaks: tieBreaks.value }) })
    const names = changedFields(old, settings) as SettingName[]
    if (names.length === 0) return accept(tournament, [])
    const refusal = whyNot(tournament, settings)
    if (refusal) return refuse(refusal)
    const unlocked = lockedSettingsChanged(tournament, settings)
    const warnings: Warning[] = unlocked.length > 0 ? [{ code: 'announced-settings-change', settings: unlocked }] : []
    const renumbered = renumbering(tournament, settings.firstBoard)
    warnings.push(...scheduleWarnings(old.schedule, settings.schedule), ...renumbered.warnings)
    const changed = withSettingsApplied({ ...tournament, rounds: renumbered.rounds }, settings)
    return accept(
      withDatesConfirmed(changed, roundsRedated(old.schedule, settings.schedule)),
      { kind: 'settings-changed', changes: names.map((field) => changeOf(field, old, settings)) },
      { warnings, restorePoint: unlocked.length > 0 },
    )
  },
})

const leave = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('leave-fide-mode') }),
  decide: (tournament) => accept(leaveFideMode(tournament, 'chosen'), []),
})

export const settingsCommands = [updateSettings, leave]
