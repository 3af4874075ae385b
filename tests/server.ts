import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { Organiser } from './organiser'

/** The built `roundcall serve` on a free loopback port, with a data folder that goes when it does. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), 'roundcall-'))
  origin = ''
  /** What it has written to its console since it started. */
  output = ''
  /** Each request of a test waits for this. */
  beforeRequest = async () => {}
  #process

  /** `command` is how to run `roundcall`. */
  constructor(readonly command = [process.execPath, 'dist/cli/roundcall.js']) {}

  readonly fetch = (path: string, init?: RequestInit) =>
    this.beforeRequest().then(() => fetch(`${this.origin}${path}`, init))

  /** A later start takes the same port. */
  async start(...options: string[]) {
    const port = this.origin ? new URL(this.origin).port : '0'
    const [program, ...args] = [...this.command, 'serve', '--port', port, '--data', this.data, ...options]
    this.#process = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] })
    process.once('exit', () => this.#process.kill())
    for await (const line of createInterface(this.#process.stdout)) {
      this.origin = line.match(/running at (\S+)/)?.[1] ?? ''
      if (this.origin) break
    }
    if (!this.origin) throw new Error('The server did not start')
    this.#process.stdout.on('data', (chunk) => (this.output += chunk)).resume()
    return this
  }

  async stop(signal = 'SIGTERM') {
    if (this.#process.exitCode !== null || this.#process.signalCode !== null) return
    this.#process.kill(signal)
    await once(this.#process, 'exit')
  }

  async dispose() {
    await this.stop()
    rmSync(this.data, { recursive: true, force: true, maxRetries: 3 })
  }

  signUp(name?: string) {
    return Organiser.signUp(this.fetch, name)
  }
}
