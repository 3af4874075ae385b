import type { Accessor } from 'solid-js'
import { festivalText } from '#locales/festival'
import { printText } from '#locales/print'
import { useFestival } from '../../api'
import { festivalHomePath } from '../../frame/paths'
import { type DocumentName, documentsFor } from '../../print/documents'
import { type Option, useText } from '../../ui'

const BY_SECTION = [
  'pairings',
  'by-name',
  'result-cards',
  'match-sheets',
  'standings',
  'crosstable',
  'players',
] as const satisfies readonly DocumentName[]

/** Each section starts a page, except in `all-names`, which is one list across them. */
export type FestivalDocument = (typeof BY_SECTION)[number] | 'all-names'

export function useDocuments(): Accessor<Option<FestivalDocument>[]> {
  const [t, print] = [useText(festivalText), useText(printText)]
  const { sections } = useFestival()
  return () =>
    BY_SECTION.filter((name) => sections().some(({ tournament }) => documentsFor(tournament()).includes(name))).flatMap(
      (value): Option<FestivalDocument>[] => [
        { value, label: print().documents[value].name },
        ...(value === 'by-name' ? [{ value: 'all-names', label: t().allNames } as const] : []),
      ],
    )
}

export const festivalPrintPath = (id: string, name: FestivalDocument): string => `${festivalHomePath(id)}/print/${name}`
