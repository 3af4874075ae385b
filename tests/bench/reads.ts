import { Agent, get } from 'node:http'

const CONNECTIONS = 16

export interface Reads {
  seconds: number
  bytes: number
  /** What the server says that the reads cost it. */
  work: string[]
}

/** As a phone asks, but without unpacking the answer, so that the time is the server's. */
export async function readAll(urls: readonly string[]): Promise<Reads> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS })
  const reads: Reads = { seconds: 0, bytes: 0, work: [] }
  const once = (url: string) =>
    new Promise((resolve, reject) => {
      get(url, { agent, headers: { 'Accept-Encoding': 'gzip' } }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}`))
        reads.work.push(...String(response.headers['server-timing']).split(', '))
        response.on('data', (chunk) => (reads.bytes += chunk.length / urls.length)).on('end', resolve)
      }).on('error', reject)
    })
  const start = performance.now()
  await Promise.all(urls.map(once))
  agent.destroy()
  return { ...reads, seconds: (performance.now() - start) / 1000 }
}
