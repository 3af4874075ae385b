import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { type Project, siteArguments } from './project.ts'

const WRANGLER = fileURLToPath(new URL('../../node_modules/wrangler/bin/wrangler.js', import.meta.url))

interface Manner {
  /** Shows wrangler's output, and lets it ask questions. Otherwise the output is returned, and wrangler assumes yes. */
  readonly isShown?: boolean
  readonly input?: string
}

export async function wrangler(project: Project, args: readonly string[], manner: Manner = {}): Promise<string> {
  const stream = manner.isShown ? 'inherit' : 'pipe'
  // Only some of wrangler's commands take a Worker's name.
  const site = siteArguments({ ...project.options, name: undefined })
  const child = spawn(process.execPath, [WRANGLER, ...args, ...site], { stdio: [stream, stream, 'inherit'] })
  child.stdin?.end(manner.input)
  const [output, [code]] = await Promise.all([child.stdout ? text(child.stdout) : '', once(child, 'exit')])
  if (code !== 0) throw new Error(`${output}"wrangler ${args.slice(0, 2).join(' ')}" failed.`)
  return output
}

export const wranglerJson = async <Answer>(project: Project, args: readonly string[]): Promise<Answer> =>
  JSON.parse(await wrangler(project, [...args, '--json'])) as Answer
