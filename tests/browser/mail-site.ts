import { resolve } from 'node:path'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { migrate } from '../../cli/serve/migrate'
import { rateLimitWorker } from '../../cli/serve/rate-limits'
import { workerOptions } from '../../cli/serve/worker-options'
import { Organiser } from '../organiser'
import { test as base } from './hall'

/** Stands in for Cloudflare's e-mail binding. It keeps what it is given, and refuses any address at `refused.example`. */
const MAILBOX = `
  import { WorkerEntrypoint } from 'cloudflare:workers'
  const sent = []
  export default class extends WorkerEntrypoint {
    send(mail) {
      if (mail.to.endsWith('@refused.example')) throw new Error('The recipient was refused')
      sent.push(mail)
    }
    fetch() {
      return Response.json(sent)
    }
  }`

/** The built app on a loopback port, able to send mail, which `roundcall serve` is not. */
async function startMailSite() {
  const app = workerOptions(resolve('dist'), { BETTER_AUTH_SECRET: crypto.randomUUID() })
  const workers = [
    { ...app, serviceBindings: { ...app.serviceBindings, EMAIL: 'mailbox' } },
    { name: 'mailbox', compatibilityDate: app.compatibilityDate, modules: true, script: MAILBOX },
    rateLimitWorker,
  ]
  const runtime = new Miniflare(
    convertV4MiniflareOptions({ host: '127.0.0.1', port: 0, cf: false, telemetry: { enabled: false }, workers }),
  )
  const { origin } = await runtime.ready
  const database = await runtime.getD1Database('DB')
  await migrate(database, 'migrations')
  const mailbox = await runtime.getWorker('mailbox')
  const ask = (path: string, init?: RequestInit) => fetch(`${origin}${path}`, init)
  const mailTo = async (address: string) =>
    (await (await mailbox.fetch(origin)).json()).filter(({ to }) => to === address)
  return {
    origin,
    database,
    fetch: ask,
    signUp: (name?: string) => Organiser.signUp(ask, name),
    mailTo,
    lastLink: async (address: string) => (await mailTo(address)).at(-1).text.match(/http\S+/)[0],
    dispose: () => runtime.dispose(),
  }
}

export const test = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await startMailSite()
      await use(site)
      await site.dispose()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})
