import { uiText } from '#locales/ui'
import type { Tournament } from '../../core/model'
import { thread } from '../background/thread'
import { toast, useLanguage, useText } from '../ui'
import type { FileOrder, FileTask, Wanted } from './make'
import { saveFile } from './save'

const files = thread(
  () => new Worker(new URL('./files.worker.ts', import.meta.url), { type: 'module' }),
  async (task: FileTask) => (await import('./make')).makeFile(task),
)

export const prepareDownloads = files.prepare

/** Makes the file in this browser, so it needs no server and holds the changes that wait. */
export async function downloadFile(order: FileOrder): Promise<void> {
  const file = await files.run({ ...order, language: useLanguage()() }).catch(console.error)
  if (file) saveFile(file)
  else toast(useText(uiText)().fileNotMade, { tone: 'danger' })
}

export const download = (tournament: Tournament, wanted: Wanted): Promise<void> => downloadFile({ tournament, wanted })
