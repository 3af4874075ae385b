import type { FieldChange, RestrictionChange, SettingsConflict, TieBreakProblem } from '../../facts/details'
import type { SettingName } from '../../model/settings-fields'
import { describeTieBreakProblem } from '../../standings/text/problems'
import { counted, listOf } from '../catalogue'
import { fromTo, nameList, numberList } from '../facts'

interface Listed {
  settings: readonly SettingName[]
}

const names: Record<SettingName, string> = {
  name: 'the name',
  system: 'the pairing system',
  roundCount: 'the number of rounds',
  schedule: 'the round dates',
  timeZone: 'the time zone',
  details: 'the event details',
  scoring: 'the scoring',
  paidAbsences: 'paid absences',
  tieBreaks: 'the tie-breaks',
  rating: 'the rating that counts',
  orderingCriterion: 'the order of equal ratings',
  initialColour: 'the initial colour',
  lateEntryNumbers: 'the numbering of late entries',
  lateEntryHalfPoints: 'half-point byes for late entries',
  postponedGames: 'postponed games',
  baku: 'Baku acceleration',
  extraPoints: 'extra points',
  byePreferences: 'bye preferences',
  matchFormat: 'match format',
  pairByCategory: 'pairing by category',
  chess960: 'Chess960',
  roundRobin: 'the cycles',
  keizer: 'the Keizer values',
  team: 'the match settings',
}

const conflicts: Record<SettingsConflict, string> = {
  'baku-system': 'Baku acceleration needs a Swiss that pairs the whole field together.',
  'baku-scoring':
    'Baku acceleration needs a win worth two draws, a loss worth nothing, and for teams match points first.',
  'match-format-system': 'Match format is for an individual Swiss or round robin.',
  'match-format-rounds': 'Match format needs an even number of rounds.',
  'categories-system': 'Pairing by category is for an individual Swiss or round robin.',
  'categories-missing': 'Pairing by category needs at least one category.',
  'loss-above-draw': 'A loss must be worth less than a win, and no more than a draw.',
}

/** What a changed setting's old and new value add to a sentence. Names of choices are left out: they are codes. */
export function valueChange(change: FieldChange<SettingName>, on: string, off: string): string {
  const { field, from, to } = change
  if (typeof to === 'boolean') return ` (${to ? on : off})`
  if (field === 'tieBreaks') return fromTo({ field, from: String(from), to: String(to) })
  return field === 'name' || field === 'roundCount' || field === 'timeZone' ? fromTo(change) : ''
}

const listed = ({ settings }: Listed): string =>
  listOf(
    'en',
    settings.map((name) => names[name]),
  )

function restriction(f: RestrictionChange): string {
  const strength = { rule: 'rule', 'strong-wish': 'strong wish', 'weak-wish': 'weak wish' }[f.strength]
  const who = { players: 'these players', club: 'clubmates', federation: 'compatriots' }[f.who]
  const { rounds } = f
  let when = 'in every round'
  if (rounds.kind === 'range') when = `in rounds ${rounds.from}–${rounds.to}`
  else if (rounds.kind !== 'all') when = `in the ${rounds.kind} ${counted(rounds.count, 'round', 'rounds')}`
  return `a ${strength} that keeps ${who} apart ${when}${f.names.length > 0 ? `: ${nameList(f.names)}` : ''}`
}

export const en = {
  names,
  refusals: {
    'settings-are-fixed': (f: Listed) => `Once a round is paired, this cannot change: ${listed(f)}.`,
    'locked-in-fide-mode': (f: Listed) => `FIDE mode has locked ${listed(f)}, since round 1 is paired.`,
    'fewer-rounds-than-paired': (f: { paired: number }) => `${f.paired} rounds are already paired.`,
    'settings-conflict': (f: { conflict: SettingsConflict }) => conflicts[f.conflict],
    'unusable-tie-break': (f: TieBreakProblem) => describeTieBreakProblem(f, 'en'),
    'no-such-category': () => 'That category does not exist. Someone may just have removed it.',
    'no-such-restriction': () => 'That rule or wish does not exist. Someone may just have removed it.',
    'categories-are-fixed': () => 'Categories are paired apart, so they and their members are fixed after round 1.',
    'category-is-empty': (f: { name: string }) => `Nobody can be in ${f.name}: a lower limit is above its upper one.`,
    'list-is-full': (f: { limit: number }) => `This list holds at most ${f.limit} entries.`,
  },
  warnings: {
    'round-dated-too-early': (f: { round: number; previous: number }) =>
      `Round ${f.round} is dated before round ${f.previous}.`,
    'announced-settings-change': (f: Listed) =>
      `This changes ${listed(f)} after the start. Paired rounds stay as they are; the standings may change.`,
    'sent-games-are-dropped': (f: { count: number; rounds: readonly number[] }) =>
      `This drops ${counted(f.count, 'game', 'games')} already sent for rating, from round ${numberList('en', f.rounds)}.`,
  },
  log: {
    'settings-changed': (f: { changes: readonly FieldChange<SettingName>[] }) =>
      `Changed ${listOf(
        'en',
        f.changes.map((change) => names[change.field] + valueChange(change, 'on', 'off')),
      )}.`,
    'category-saved': (f: { name: string }) => `Saved the category ${f.name}.`,
    'category-removed': (f: { name: string }) => `Removed the category ${f.name}.`,
    'restriction-changed': (f: RestrictionChange) =>
      `${{ added: 'Added', changed: 'Changed', removed: 'Removed' }[f.change]} ${restriction(f)}.`,
    'logo-set': (f: { removed: boolean }): string => (f.removed ? 'Removed the logo.' : 'Set the logo.'),
    restored: (f: { takenAt: string }) => `Went back to the restore point of ${utcTime(f.takenAt)}.`,
  },
}

export const utcTime = (instant: string): string => `${instant.slice(0, 10)} ${instant.slice(11, 16)} UTC`
