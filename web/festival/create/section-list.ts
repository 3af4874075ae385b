import { type Accessor, createSignal } from 'solid-js'
import { createStore } from 'solid-js/store'
import { isLabelTaken, labelFrom } from '../../../core/festivals/labels'
import { type Conditions, DEFAULT_SYSTEM, type PairingSystemName } from '../../../core/model'
import { MAX_SECTIONS } from '../../../core/model/limits'
import { localTimeZone } from '../../ui'

export interface Format {
  readonly system: PairingSystemName
  readonly roundCount: number
}

export interface Existing extends Format {
  readonly id: string
  readonly name: string
}

/** What was typed for a section. The rest follows from the sections above it. */
interface Row {
  existing?: Existing
  label?: string
  system?: PairingSystemName
  roundCount?: number | null
  conditions?: Conditions
}

interface Start {
  readonly rows: Row[]
  readonly festivalName: Accessor<string>
  /** The labels of the sections that the festival has already. */
  readonly taken?: readonly string[]
  /** What the first new section starts as. */
  readonly format?: Format | undefined
}

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
const USUAL: Format = { system: DEFAULT_SYSTEM, roundCount: 5 }

export type SectionList = ReturnType<typeof createSectionList>

/** The sections that a form is about to make or gather. */
export function createSectionList({ rows: first, festivalName, taken = [], format = USUAL }: Start) {
  const [rows, setRows] = createStore(first)
  const [firstDay, setFirstDay] = createSignal('')

  function labels(): string[] {
    const names = rows.flatMap(({ existing }) => existing?.name ?? [])
    const given = rows.map(({ label, existing }) => {
      const others = names.filter((name) => name !== existing?.name)
      return label ?? (existing && labelFrom(existing.name, festivalName(), others))
    })
    const used = [...taken, ...given.filter((label) => label !== undefined)]
    const free = LETTERS.filter((letter) => !isLabelTaken(letter, used))
    return given.map((label) => label ?? free.shift() ?? '')
  }

  function formatAt(index: number): Format {
    const row = rows[index]
    if (!row) return format
    const above = formatAt(index - 1)
    return row.existing ?? { system: row.system ?? above.system, roundCount: row.roundCount ?? above.roundCount }
  }

  const isUntouched = (row: Row): boolean => Object.keys(row).length === 0

  return {
    rows,
    formatAt,
    firstDay,
    setFirstDay,
    labelAt: (index: number): string => labels()[index] ?? '',
    isRepeated: (index: number): boolean =>
      isLabelTaken(labels()[index]?.trim() ?? '', [
        ...taken,
        ...labels()
          .slice(0, index)
          .map((label) => label.trim()),
      ]),
    hasRoom: (): boolean => taken.length + rows.length < MAX_SECTIONS,
    set: (index: number, changes: Row): void => setRows(index, changes),
    add: (): void => setRows(rows.length, {}),
    remove: (index: number): void => setRows((all) => all.toSpliced(index, 1)),
    /** Whoever gathers tournaments does not want the empty sections that the form started with. */
    gather: (existing: Existing): void =>
      setRows((all) => [
        ...(all.some((row) => row.existing) ? all : all.filter((row) => !isUntouched(row))),
        { existing },
      ]),
    asked: () =>
      rows.map(({ existing, conditions }, index) => {
        const label = labels()[index] ?? ''
        if (existing) return { id: existing.id, label }
        const { system, roundCount } = formatAt(index)
        return { label, system, roundCount, conditions, timeZone: localTimeZone(), firstDay: firstDay() || undefined }
      }),
  }
}
