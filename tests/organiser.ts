import type { z } from 'zod'
import type { CommandInput } from '../core/commands'
import type { creationSchema, Snapshot } from '../schema/contracts/tournament'
import { isOpen } from '../schema/job-status'

export const PASSWORD = 'a long enough password'

/** Sends a request to the server under test. */
export type Fetch = (path: string, init?: RequestInit) => Promise<Response>

/** An address from the range kept for documentation, so that no test uses up another's rate limit. */
export function newAddress() {
  const [first, second] = crypto.getRandomValues(new Uint16Array(2))
  return `2001:db8:${first.toString(16)}:${second.toString(16)}::1`
}

async function bodyOf(response: Response) {
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`)
  return response.json()
}

/** An account that uses the HTTP API. Its methods throw on a refusal, except `request` and `command`. */
export class Organiser {
  constructor(
    readonly fetch: Fetch,
    readonly email: string,
    readonly cookie: string,
  ) {}

  static signUp(fetch: Fetch, name = 'Alex Arbiter') {
    return Organiser.#enter(fetch, 'sign-up', `${crypto.randomUUID()}@example.org`, name)
  }

  static signIn(fetch: Fetch, email: string) {
    return Organiser.#enter(fetch, 'sign-in', email)
  }

  static async #enter(fetch: Fetch, way: string, email: string, name?: string) {
    const response = await fetch(`/api/auth/${way}/email`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'CF-Connecting-IP': newAddress() },
      body: JSON.stringify({ name, email, password: PASSWORD }),
    })
    await bodyOf(response)
    return new Organiser(fetch, email, response.headers.getSetCookie()[0].split(';')[0])
  }

  /** `path` follows /api/v1. Text and bytes are sent as they are, anything else as JSON. */
  request(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array
    return this.fetch(`/api/v1${path}`, {
      method,
      headers: { Cookie: this.cookie, ...(isRaw ? {} : { 'Content-Type': 'application/json' }), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    })
  }

  async get(path: string) {
    return bodyOf(await this.request('GET', path))
  }

  async post(path: string, body: unknown) {
    return bodyOf(await this.request('POST', path, body))
  }

  /** The account's own id. */
  async id(): Promise<string> {
    return (await bodyOf(await this.fetch('/api/auth/get-session', { headers: { Cookie: this.cookie } }))).user.id
  }

  async create(details: Partial<z.input<typeof creationSchema>> = {}): Promise<string> {
    return (await this.post('/tournaments', { name: 'Winter Open', roundCount: 5, ...details })).id
  }

  /** Fifteen players and five rounds, none paired. */
  async createSample(name = 'Sample Open'): Promise<string> {
    return (await this.post('/tournaments/sample', { name })).id
  }

  async import(file: string | Uint8Array): Promise<string> {
    return (await this.post('/tournaments/import', file)).id
  }

  read(id: string): Promise<Snapshot> {
    return this.get(`/tournaments/${id}`)
  }

  command(id: string, command: CommandInput, headers: Record<string, string> = {}) {
    return this.request('POST', `/tournaments/${id}/commands`, command, headers)
  }

  /** Gives each command in turn, confirms its warnings, and waits for any pairing that goes to the Queue. */
  async send(id: string, ...commands: CommandInput[]) {
    for (const command of commands) {
      let response = await this.command(id, command)
      const { warnings } = response.ok ? {} : await response.clone().json()
      if (warnings) response = await this.command(id, { ...command, confirm: warnings.map(({ code }) => code) })
      const { job } = await bodyOf(response)
      const error = job && (await this.endOf(id, job.id)).error
      if (error) throw new Error(JSON.stringify(error))
    }
  }

  async endOf(id: string, jobId: string) {
    for (;;) {
      const job = await this.get(`/tournaments/${id}/jobs/${jobId}`)
      if (!isOpen(job)) return job
      await new Promise((resolve) => setTimeout(resolve, 50))
    }
  }
}
