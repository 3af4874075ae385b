import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { renderAddress } from '../public-visit'
import { fastest } from './timing'

/**
 * Milliseconds for the first page of a revision. The projection is parsed afresh, as in the Worker, and nothing is
 * kept from one revision to the next. So a result that was corrected in round 1 costs the same as any other.
 */
export const firstRead = (json: string, address: string): number =>
  fastest(() => renderAddress(JSON.parse(json), address), 1)

const IN_THREAD = `
  const { parentPort, workerData: { module, json, address } } = require('node:worker_threads')
  import(module).then(({ firstRead }) => parentPort.postMessage(firstRead(json, address)))`

/** The same as the very first request of an isolate, in which no code has been optimised yet. */
export async function firstReadOfIsolate(json: string, address: string): Promise<number> {
  const thread = new Worker(IN_THREAD, { eval: true, workerData: { module: import.meta.url, json, address } })
  const [time] = await once(thread, 'message')
  await thread.terminate()
  return time
}
