import { type Accessor, createMemo } from 'solid-js'
import { useTournament } from '../../../api'
import { type PrintSource, printSource } from '../../../print/source'
import { useLanguage } from '../../../ui'

/** The tournament with its players by id and the reader's language, as screens and prints both word it. */
export function usePrintSource(): Accessor<PrintSource> {
  const { tournament } = useTournament()
  const language = useLanguage()
  const source = createMemo(() => printSource(tournament(), language()))
  return source
}
