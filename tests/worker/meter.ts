import { env } from 'cloudflare:workers'
import { vi } from 'vitest'

export const bytesOf = (value: unknown) => new Blob([typeof value === 'string' ? value : JSON.stringify(value)]).size

/** What some work asks of D1. The Worker and the object are counted together, and each statement of a batch singly. */
export async function metered(work: () => Promise<unknown>) {
  const prepare = vi.spyOn(Object.getPrototypeOf(env.DB), 'prepare')
  const bind = vi.spyOn(Object.getPrototypeOf(env.DB.prepare('select 1')), 'bind')
  prepare.mockClear()
  try {
    await work()
    return {
      queries: prepare.mock.calls.length,
      statementBytes: Math.max(...prepare.mock.calls.map(([text]) => bytesOf(text))),
      parameters: Math.max(...bind.mock.calls.map((values) => values.length)),
      valueBytes: Math.max(...bind.mock.calls.flat().map(bytesOf)),
    }
  } finally {
    prepare.mockRestore()
    bind.mockRestore()
  }
}

/** The bytes of the largest row in any table. */
export async function largestRow() {
  const own = "select name from sqlite_master where type = 'table' and name not glob '_cf*' and name not glob 'sqlite*'"
  const sizes = []
  for (const [table] of await env.DB.prepare(own).raw()) {
    const { results } = await env.DB.prepare(`pragma table_info(${table})`).all()
    const size = results.map(({ name }) => `coalesce(length(cast("${name}" as blob)), 0)`).join(' + ')
    sizes.push(await env.DB.prepare(`select max(${size}) as size from ${table}`).first('size'))
  }
  return Math.max(...sizes)
}
