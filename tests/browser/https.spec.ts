import { resolve } from 'node:path'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { rateLimitWorker } from '../../cli/serve/rate-limits'
import { workerOptions } from '../../cli/serve/worker-options'
import { expect, test } from './support'

test('a deployment that sets nothing sends even its static pages to HTTPS, where they carry HSTS', async () => {
  const worker = { ...workerOptions(resolve('dist'), {}), bindings: {} }
  const site = new Miniflare(
    convertV4MiniflareOptions({ cf: false, telemetry: { enabled: false }, workers: [worker, rateLimitWorker] }),
  )
  const ask = (url) => site.dispatchFetch(url, { redirect: 'manual', headers: { 'Sec-Fetch-Mode': 'navigate' } })
  try {
    const script = (await (await ask('https://roundcall.test/')).text()).match(/src="(\/assets\/[^"]+)"/)[1]
    for (const path of ['/', '/sign-in', '/reset-password?token=a', '/assets/missing.js', script]) {
      const plain = await ask(`http://roundcall.test${path}`)
      expect([plain.status, plain.headers.get('Location')]).toEqual([301, `https://roundcall.test${path}`])
      const safe = await ask(`https://roundcall.test${path}`)
      expect([safe.status, safe.headers.get('Strict-Transport-Security')]).toEqual([200, 'max-age=31536000'])
      await safe.arrayBuffer()
    }
  } finally {
    await site.dispose()
  }
})
