import type { Hono } from 'hono'
import { failed, found } from './api'

interface Binding {
  name: string
  type: string
  id?: string
  text?: string
}

/** The Worker's part of the stand-in. */
export class Worker {
  bindings: Binding[] = []
  readonly deployments: { id: string; versions: object[]; strategy: object }[] = []
  domains: string[] = []
  subdomain = { enabled: false, previews_enabled: false }
  lastDeployedFrom = 'wrangler'
  #uploaded

  constructor(readonly onDeploy: () => Promise<void>) {}

  get(name: string) {
    return this.bindings.find((binding) => binding.name === name)
  }

  async #upload(req) {
    this.#uploaded = JSON.parse(String((await req.formData()).get('metadata')))
    return { id: crypto.randomUUID(), deployment_id: crypto.randomUUID(), resources: { script: {} } }
  }

  /** What the upload neither names nor asks to keep is gone, but for secrets. */
  async #deploy(strategy: object) {
    const { bindings, keep_bindings = [] } = this.#uploaded
    const named = bindings.map((binding) =>
      binding.type === 'inherit' ? this.get(binding.name) : { id: binding.database_id, ...binding },
    )
    const isKept = ({ name, type }) =>
      [...keep_bindings, 'secret_text'].includes(type) && !named.some((binding) => binding.name === name)
    this.bindings = [...named, ...this.bindings.filter(isKept)]
    this.deployments.unshift({ id: crypto.randomUUID(), versions: [{ percentage: 100 }], strategy })
    await this.onDeploy()
  }

  serve(api: Hono) {
    const script = '/workers/scripts/roundcall'
    const isDeployed = () => this.deployments.length > 0
    const read = (path, result) =>
      api.get(path, () => (isDeployed() ? found(result()) : failed(404, 10007, 'No such Worker')))
    read('/workers/services/roundcall', () => ({
      default_environment: { script: { tag: 'tag', last_deployed_from: this.lastDeployedFrom } },
    }))
    read('/workers/workers/roundcall', () => ({ subdomain: this.subdomain }))
    read(`${script}/subdomain`, () => this.subdomain)
    read(`${script}/deployments`, () => ({ deployments: this.deployments }))
    read(`${script}/settings`, () => ({ bindings: this.bindings }))
    read(`${script}/secrets`, () => this.bindings.filter(({ type }) => type === 'secret_text'))
    api.get('/workers/scripts/:another/settings', () => failed(404, 10007, 'No such Worker'))
    api.get('/workers/scripts', () => found(isDeployed() ? [{ id: 'roundcall', migration_tag: 'v1' }] : []))
    api.get('/workers/subdomain', () => found({ subdomain: 'example' }))
    api.get('/workers/domains', () => found(this.domains.map((hostname) => ({ hostname }))))
    api.post(`${script}/assets-upload-session`, () => found({ jwt: 'assets', buckets: [] }))
    api.patch(`${script}/script-settings`, () => found({}))
    api.post(`${script}/subdomain`, async ({ req }) => {
      const { enabled, previews_enabled = enabled } = await req.json()
      this.subdomain = { enabled, previews_enabled }
      return found(this.subdomain)
    })
    api.post(`${script}/domains/changeset`, () => found({ added: [], removed: [], updated: [], conflicting: [] }))
    api.put(`${script}/domains/records`, async ({ req }) => {
      this.domains = (await req.json()).origins.map(({ hostname }) => hostname)
      return found([])
    })
    api.put(`${script}/secrets`, async ({ req }) => {
      this.bindings.push(await req.json())
      await this.onDeploy()
      return found({})
    })
    api.put(script, async ({ req }) => {
      const version = await this.#upload(req)
      await this.#deploy(this.#uploaded.code_update_strategy)
      return found(version)
    })
    api.post(`${script}/versions`, async ({ req }) => found(await this.#upload(req)))
    api.post(`${script}/deployments`, async ({ req }) => {
      await this.#deploy((await req.json()).code_update_strategy)
      return found(this.deployments[0])
    })
  }
}
