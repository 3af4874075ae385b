import { createInterface } from 'node:readline/promises'
import { SITE_OPTIONS } from './project.ts'

/** Runs one of the host's commands, and tells why it stopped without a stack trace. */
export async function runCommand(stopped: string, command: (args: string[]) => Promise<void>): Promise<void> {
  // Exports, backups and local databases hold password hashes and sessions. Wrangler inherits this too.
  process.umask(0o077)
  try {
    refuseOptionsTakenByNpm()
    await command(process.argv.slice(2))
  } catch (error) {
    const { message, cause } = error as Error
    console.error(`\n${stopped}\n${message}${cause instanceof Error ? ` (${cause.message})` : ''}`)
    process.exitCode = 1
  }
}

/** npm keeps an option that comes before `--` for itself, and the command would then do more than was meant. */
function refuseOptionsTakenByNpm(): void {
  const isTaken = (option: string): boolean => `npm_config_${option.replace('-', '_')}` in process.env
  const taken = [...Object.keys(SITE_OPTIONS), 'region', 'domain', 'local', 'at', 'dry-run'].find(isTaken)
  if (taken) throw new Error(`npm took --${taken} for itself. Write: npm run … -- --${taken}`)
}

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY && !process.env.CI)

export async function ask(question: string): Promise<string> {
  using terminal = createInterface({ input: process.stdin, output: process.stdout })
  return (await terminal.question(question)).trim()
}
