import type { PlayerId } from '../../../../core/model'
import { classify, type Preview } from '../../../../core/systems/dutch/preview/classify'
import { type PlayerTable, tableFor } from '../../../../core/systems/dutch/preview/fates'
import { Previewer, type PreviewTask } from '../../../../core/systems/dutch/preview/previewer'
import type { Question } from '../../../../core/systems/dutch/preview/question'
import type { Work } from '../../../../core/work'

interface Task extends PreviewTask {
  readonly question: Question
  /** Whose cases are wanted too. */
  readonly player?: PlayerId
}

interface Previewed {
  readonly preview: Preview
  readonly unforeseen: readonly number[]
  readonly table: PlayerTable | null
}

const previewer = new Previewer()

export function* workOutPreview(task: Task, onDone: (combinations: number) => void): Work<Previewed> {
  const { question, player } = task
  const { pairings, unforeseen } = yield* previewer.pairAll(task, onDone)
  const table = player ? tableFor(question, pairings, player) : null
  return { preview: classify(question, pairings), unforeseen, table }
}
