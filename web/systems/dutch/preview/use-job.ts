import { type Accessor, createMemo } from 'solid-js'
import { useTournament } from '../../../api'
import { type Job, newJob } from '../../../print/job'
import { useLanguage } from '../../../ui'

/** The tournament with its players by id and the reader's language, as screens and prints both word it. */
export function useJob(): Accessor<Job> {
  const { tournament } = useTournament()
  const language = useLanguage()
  const job = createMemo(() => newJob(tournament(), language()))
  return job
}
