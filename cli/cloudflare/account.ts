// Wrangler has no command for some of what a safe deploy must know, such as whether workers.dev is on.
import { setGlobalProxyFromEnv } from 'node:http'
import type { Project } from './project.ts'
import { wranglerJson } from './wrangler.ts'

/** Cloudflare's API below one account. */
export interface Account {
  /** Undefined if there is no such thing. Any other failure throws, so that it is never taken for an empty account. */
  find<Result>(path: string): Promise<Result | undefined>
  post<Result>(path: string, body: object): Promise<Result>
}

type Login = { readonly token: string } | { readonly key: string; readonly email: string }

interface Answer<Result> {
  readonly success?: boolean
  readonly errors?: readonly { readonly message: string }[]
  readonly result: Result
}

type Send = (path: string, body?: object) => Promise<Response>

async function loginHeaders(project: Project): Promise<Record<string, string>> {
  const login = await wranglerJson<Login>(project, ['auth', 'token'])
  if ('token' in login) return { Authorization: `Bearer ${login.token}` }
  return { 'X-Auth-Key': login.key, 'X-Auth-Email': login.email }
}

async function senderFor(project: Project): Promise<Send> {
  const { CLOUDFLARE_API_BASE_URL, CF_API_BASE_URL } = process.env
  const base = CLOUDFLARE_API_BASE_URL ?? CF_API_BASE_URL ?? 'https://api.cloudflare.com/client/v4'
  setGlobalProxyFromEnv()
  let login = await loginHeaders(project)
  const send: Send = (path, body) =>
    fetch(`${base}/accounts/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...login, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    })
  return async (path, body) => {
    const response = await send(path, body)
    if (response.status !== 401 && response.status !== 403) return response
    // A long backup may outlast the token of `wrangler login`, which wrangler then renews.
    login = await loginHeaders(project)
    return send(path, body)
  }
}

async function resultOf<Result>(response: Response): Promise<Result> {
  const answer = (await response.json().catch(() => ({}))) as Answer<Result>
  if (answer.success) return answer.result
  const reasons = answer.errors?.map(({ message }) => message).join(' ') ?? ''
  throw new Error(`Cloudflare answered ${response.status} for ${new URL(response.url).pathname}. ${reasons}`)
}

/** Of several accounts, the one that already has the site. */
async function onlyAccount(project: Project, send: Send): Promise<string> {
  const { accounts } = await wranglerJson<{ accounts: { id: string; name: string }[] }>(project, ['whoami'])
  const ids = accounts.map(({ id }) => id)
  const answers = await Promise.all(ids.map((id) => send(`${id}/workers/scripts/${project.worker}/settings`)))
  const [id, another] = ids.filter((_, index) => ids.length === 1 || answers[index]?.ok)
  if (id && !another) return id
  const choices = accounts.map(({ id, name }) => `\n  ${id}  ${name}`).join('')
  throw new Error(`Set CLOUDFLARE_ACCOUNT_ID to the account that is meant:${choices}`)
}

export async function openAccount(project: Project): Promise<Account> {
  const send = await senderFor(project)
  const { CLOUDFLARE_ACCOUNT_ID, CF_ACCOUNT_ID } = process.env
  const id = project.config.account_id || CLOUDFLARE_ACCOUNT_ID || CF_ACCOUNT_ID || (await onlyAccount(project, send))
  // Wrangler inherits this, and so cannot choose another account.
  process.env.CLOUDFLARE_ACCOUNT_ID = id
  return {
    async find<Result>(path: string) {
      const response = await send(id + path)
      return response.status === 404 ? undefined : resultOf<Result>(response)
    },
    post: async <Result>(path: string, body: object) => resultOf<Result>(await send(id + path, body)),
  }
}
