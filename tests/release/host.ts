import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'
import { Account } from './account'

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'))

export const block = (binding: string, name: string) =>
  `\n[[d1_databases]]\nbinding = "${binding}"\ndatabase_name = "${name}"\nmigrations_dir = "migrations"\n`

export const SECOND = block('DB_2', 'roundcall-2')
export const THIRD = block('DB_3', 'roundcall-3')

/** Someone with an account of their own and a clone, in which a Worker of two lines spares the tests the build. */
export class Host {
  readonly clone = mkdtempSync(join(tmpdir(), 'roundcall-clone-'))
  env

  constructor(readonly account: Account) {}

  static async create(account = new Account()) {
    const host = new Host(account)
    host.env = { ...process.env, NODE_ENV: 'production', CI: undefined, NO_COLOR: '1', ...(await account.open()) }
    onTestFinished(() => account.close().then(() => rmSync(host.clone, { recursive: true })))
    for (const folder of ['dist/worker', 'dist/client']) mkdirSync(join(host.clone, folder), { recursive: true })
    host.write('dist/worker/index.js', 'export class TournamentObject {}\nexport default { fetch() {}, queue() {} }')
    cpSync('migrations', join(host.clone, 'migrations'), { recursive: true })
    host.configure()
    return host
  }

  write(file: string, text: string) {
    writeFileSync(join(this.clone, file), text)
  }

  /** The project's wrangler.toml, with more at its end. */
  configure(more = '', change = (text: string) => text) {
    this.write('wrangler.toml', change(readFileSync('wrangler.toml', 'utf8').replace(/^command = .*/m, '')) + more)
  }

  #command(script: string, args: string[]) {
    return [process.execPath, resolve(scripts[script].match(/cli\/\S+\.ts/)[0]), ...args]
  }

  async #run([program, ...args]: string[], question?: string, answer?: string) {
    const child = spawn(program, args, { cwd: this.clone, env: this.env })
    let output = ''
    const hear = (chunk) => {
      output += chunk
      if (question && String(chunk).includes(question)) child.stdin.write(`${answer}\r`)
    }
    for (const stream of [child.stdout, child.stderr]) stream.on('data', hear)
    const [code] = await once(child, 'close')
    if (code !== 0) throw new Error(output)
    return output
  }

  /** Gives all that the script prints, and throws it if the script fails. */
  run(script: string, ...args: string[]) {
    return this.#run(this.#command(script, args))
  }

  /** Runs it in a terminal, which util-linux's `script` provides. */
  answer(question: string, answer: string, script: string, ...args: string[]) {
    const command = this.#command(script, args).map((word) => `'${word}'`)
    return this.#run(['script', '--quiet', '--return', '--command', command.join(' '), '/dev/null'], question, answer)
  }
}
