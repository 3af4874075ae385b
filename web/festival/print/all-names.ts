import { festivalText } from '#locales/festival'
import { byName } from '../../../core/alphabet'
import { groupsOf } from '../../../core/maps'
import type { Round } from '../../../core/model'
import { roundSheet } from '../../../core/views/round-sheet'
import { nameColumns, nameRows } from '../../print/round-tables'
import type { PrintSource } from '../../print/source'
import { type PrintedTable, tableOf } from '../../print/tables'
import { dotted } from '../../public/wording'

export interface SectionRound {
  readonly label: string
  readonly source: PrintSource
  readonly round: Round
}

/** One alphabet across the sections, for whoever does not know where they were placed. */
export function allNamesTable({ text, language }: PrintSource, sections: readonly SectionRound[]): PrintedTable {
  const t = festivalText[language]
  const rows = sections.flatMap(({ label, source, round }) =>
    nameRows(source, roundSheet(source.tournament, round), false).map(({ name, cells }) => ({
      name,
      cells: cells.toSpliced(1, 0, dotted(label, source.tournament.settings.information.room)),
    })),
  )
  const rounds = groupsOf(sections, ({ round }) => round.number).map((alike, _, all) => {
    const name = text.round({ round: alike[0]?.round.number ?? 0 })
    return all.length > 1 ? `${name} (${alike.map(({ label }) => label).join(', ')})` : name
  })
  return tableOf(
    {
      title: dotted(text.documents['by-name'].name, ...rounds),
      caveat: sections.some(({ round }) => round.handEdit) ? text.beingEdited : undefined,
    },
    nameColumns(text).toSpliced(1, 0, [t.sectionColumn, 'text']),
    byName(rows, language).map(({ cells }) => cells),
  )
}
