import { festivalText } from '#locales/festival'
import { waitingFor } from '../../../core/clubs/waiting'
import { ok } from '../../../core/outcome'
import { type BoardRange, overlappingSections, runningBoards } from '../../../core/tournament/board-numbers'
import type { LiveSection } from '../../api'
import { mayEdit } from '../../frame/rights'
import { commandsTo, today, useText } from '../../ui'
import { QUIETLY, type Step } from '../account/account'

export interface Numbered {
  readonly section: LiveSection
  readonly range: BoardRange
}

/** A section without players, or with all its rounds played, takes no tables. */
export const needsBoards = ({ tournament, isArchived }: LiveSection): boolean =>
  !isArchived() && ['pairing', 'hand-edit', 'publication', 'results'].includes(waitingFor(tournament()).for)

/** The sections that share a board number, two by two. */
export function overlapsIn(all: readonly LiveSection[]): LiveSection[][] {
  const sections = all.filter(needsBoards)
  const pairs = overlappingSections(
    sections.map(({ tournament }) => tournament()),
    today(),
  )
  return pairs.map((pair) => sections.filter((_, at) => pair.includes(at)))
}

/** The boards of each section once they run on. Only those that the user may edit can move. */
export function runningOn(all: readonly LiveSection[]): Numbered[] {
  const sections = all.filter(needsBoards)
  const fixed = sections.filter((section) => !mayEdit(section)).map(({ tournament }) => tournament())
  const ranges = runningBoards(
    sections.map(({ tournament }) => tournament()),
    today(),
    fixed,
  )
  return sections.flatMap((section, at) => (ranges[at] ? { section, range: ranges[at] } : []))
}

export const describeBoards = (all: readonly Numbered[]): string =>
  all.map(({ section, range }) => `${section.label()}:\u00a0${range.first}–${range.last}`).join(', ')

export function renumberingSteps(all: readonly Numbered[]): Step[] {
  const t = useText(festivalText)
  const done = t().renumbered({ boards: describeBoards(all) })
  return all.flatMap(({ section, range: { first } }): Step | [] => {
    const { firstBoard } = section.tournament().settings
    if (first === firstBoard) return []
    const command = { type: 'update-settings', changes: { firstBoard: first }, expect: { firstBoard } } as const
    // Another tab may have done just this meanwhile.
    const isDone = (): boolean => section.tournament().settings.firstBoard === first
    return { section, done, run: async () => (isDone() ? ok(undefined) : commandsTo(section)(command, QUIETLY)) }
  })
}
