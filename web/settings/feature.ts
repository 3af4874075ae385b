import { dequal } from 'dequal'
import type { Component } from 'solid-js'
import type { OptionName, Settings } from '../../core/model'
import { NO_CONDITIONS, STANDARD_SCORING } from '../../core/model/defaults'
import { hasFixedSchedule, hasOption, isSwiss, traitsOf } from '../../core/systems/traits'
import type { Feature, SettingsSection } from '../frame/feature'
import { lazyPart } from '../ui'

type Test = (settings: Settings) => boolean
type Sections = typeof import('./sections')

const always: Test = () => true
const withOption =
  (option: OptionName): Test =>
  (settings) =>
    hasOption(settings, option)
const hasTieBreaks: Test = (settings) => traitsOf(settings).tieBreaks.length > 0
const usesScoring: Test = (settings) => traitsOf(settings).usesScoring
const obeysRestrictions: Test = (settings) => traitsOf(settings).restrictions.length > 0
const hasFideRules: Test = (settings) => traitsOf(settings).outsideFideMode === null

const load = (name: keyof Sections): Component =>
  lazyPart(() => import('./sections').then((sections) => ({ ...sections, default: sections[name] })))

const section = (id: SettingsSection['id'], name: keyof Sections, order: number, when = always): SettingsSection => ({
  id,
  order,
  component: load(name),
  when: ({ settings }) => when(settings),
})

/** A section that is in use stays in view under any system, so that it can be switched off. */
const advanced = (base: SettingsSection, inUse: Test): SettingsSection => ({
  ...base,
  advanced: true,
  when: (tournament) => inUse(tournament.settings) || (base.when?.(tournament) ?? true),
  inUse: ({ settings }) => inUse(settings),
})

export default {
  tournamentPages: [{ path: '/settings', component: lazyPart(() => import('./SettingsPage')) }],
  tabs: [{ path: '/settings', name: 'settings', order: 80, role: 'editor' }],
  settings: [
    section('event', 'EventSection', 10),
    section('rounds', 'RoundsSection', 20),
    section('tie-breaks', 'TieBreakSection', 40, hasTieBreaks),
    advanced(section('information', 'InformationSection', 90), ({ information }) =>
      Object.values(information).some(Boolean),
    ),
    advanced(
      section('scoring', 'ScoringSection', 100, usesScoring),
      ({ scoring, paidAbsences }) => !dequal(scoring, STANDARD_SCORING) || paidAbsences !== null,
    ),
    advanced(
      section('rating', 'RatingSection', 110),
      ({ rating, orderingCriterion }) => rating !== 'fide-else-national' || orderingCriterion !== 'name',
    ),
    advanced(section('initial-colour', 'InitialColourSection', 120, isSwiss), ({ initialColour }) => !!initialColour),
    advanced(
      section('late-entries', 'LateEntrySection', 130, withOption('lateEntryHalfPoints')),
      ({ lateEntryNumbers, lateEntryHalfPoints }) => lateEntryNumbers !== 'by-rating' || lateEntryHalfPoints,
    ),
    advanced(
      section('postponed-games', 'PostponedSection', 140, (settings) => !hasFixedSchedule(settings)),
      ({ postponedGames }) => postponedGames,
    ),
    advanced(section('conditions', 'ConditionsSection', 145), ({ conditions }) => !dequal(conditions, NO_CONDITIONS)),
    advanced(section('first-board', 'FirstBoardSection', 145), ({ firstBoard }) => firstBoard > 1),
    advanced(section('categories', 'CategorySection', 150), ({ categories }) => categories.length > 0),
    advanced(
      section('rules', 'RestrictionSection', 160, obeysRestrictions),
      ({ restrictions }) => restrictions.length > 0,
    ),
    advanced(
      section('bye-preferences', 'ByeSection', 170, withOption('byePreferences')),
      ({ byePreferences }) => byePreferences,
    ),
    advanced(section('baku', 'BakuSection', 180, withOption('baku')), ({ baku }) => baku),
    advanced(
      section('extra-points', 'ExtraPointsSection', 190, withOption('extraPoints')),
      ({ extraPoints }) => !!extraPoints,
    ),
    advanced(section('match-format', 'MatchSection', 200, withOption('matchFormat')), ({ matchFormat }) => matchFormat),
    advanced(section('chess960', 'Chess960Section', 210), ({ chess960 }) => chess960),
    {
      ...section('fide-mode', 'FideModeSection', 900, hasFideRules),
      advanced: true,
      inUse: ({ fideModeExit }) => !fideModeExit,
    },
  ],
} satisfies Feature
