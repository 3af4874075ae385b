import { createComputed, createMemo, createSignal, on } from 'solid-js'
import { nearestSection, rivalSections } from '../../../core/festivals/deal'
import type { List, ListedPlayer } from '../../../core/formats/players'
import { directory, type Person } from '../../../core/formats/players/duplicates'
import { sectionFinder, sectionTexts } from '../../../core/formats/players/sections'
import type { Player, PlayerDetails, Settings } from '../../../core/model'
import { PLAYER_DEFAULTS } from '../../../core/model/defaults'
import { fitOf } from '../../../core/tournament/conditions'

/** A section of the festival that a list is dealt out over. */
export interface ListSection {
  readonly id: string
  readonly label: string
  readonly settings: Settings
  readonly players: readonly Player[]
  /** Whether the user can enter players there. */
  readonly isOpen: boolean
}

interface Place {
  readonly section: ListSection
  readonly player: PlayerDetails
  /** What the list asked for, if that is no section or one that takes no entries. */
  readonly unusable: { readonly text: string; readonly isClosed: boolean } | null
  /** Other sections that the row may belong in. */
  readonly rivals: readonly ListSection[]
  readonly needsALook: boolean
}

/** Where each row of a list goes, with what the arbiter changed about that. */
export interface DealState {
  open(): readonly ListSection[]
  placeOf(listed: ListedPlayer): Place | undefined
  /** The labels of the sections that have this person already. */
  enteredIn(listed: ListedPlayer): readonly string[]
  setSection(row: number, id: string): void
  /** The section of all rows that name none. Null leaves them to the conditions. */
  fallback(): string | null
  setFallback(id: string | null): void
}

export function createDeal(
  sections: () => readonly ListSection[],
  list: () => List,
  rows: () => readonly ListedPlayer[],
): DealState {
  const [chosen, setChosen] = createSignal<Record<number, string>>({})
  const [fallback, setFallback] = createSignal<string | null>(null)
  const table = createMemo(() => list().table)
  createComputed(on(table, () => setChosen({})))
  const open = createMemo(() => sections().filter(({ isOpen }) => isOpen))
  const find = createMemo(() => sectionFinder(sections()))
  const texts = createMemo(() => sectionTexts(list(), rows(), sections()))

  function place({ row, details }: ListedPlayer): Place | undefined {
    const player = { ...PLAYER_DEFAULTS, ...details }
    const withId = (wanted: string | null | undefined) => open().find(({ id }) => id === wanted)
    const [text, byHand] = [texts().get(row) ?? '', withId(chosen()[row])]
    const meant = find()(text)
    const named = nearestSection(player, meant)
    const given = byHand ?? withId(named?.id) ?? withId(fallback())
    const section = given ?? nearestSection(player, open())
    if (!section) return undefined
    const unusable = text && !byHand && !named?.isOpen ? { text, isClosed: !!named } : null
    const rivals = byHand ? [] : rivalSections(player, section, given ? meant : open())
    const needsALook = !!unusable || rivals.length > 0 || fitOf(player, section.settings) !== 'fits'
    return { section, player, unusable, rivals, needsALook }
  }
  const places = createMemo(() => new Map(rows().map((listed) => [listed.row, place(listed)])))

  const entered = createMemo(() => {
    const known = directory<Person & { label: string }>()
    for (const { label, players } of sections()) for (const player of players) known.add({ ...player, label })
    return known
  })

  return {
    open,
    placeOf: ({ row }) => places().get(row),
    enteredIn: ({ details }) => [
      ...new Set(
        entered()
          .lookUp(details)
          .map(({ label }) => label),
      ),
    ],
    setSection: (row, id) => void setChosen({ ...chosen(), [row]: id }),
    fallback,
    setFallback,
  }
}
