import { normalize } from 'node:path'
import type { Unstable_Config } from 'wrangler'

/** One `[[d1_databases]]` block. */
export interface Binding {
  readonly binding: string
  readonly name: string
  readonly id?: string
}

type Block = Unstable_Config['d1_databases'][number]

export const CENTRAL = 'DB'

/** The Worker finds its databases by these names. */
export const isUsedByWorker = (binding: string): boolean => /^DB(_\d+)?$/.test(binding)

const migrationsOf = ({ migrations_dir = 'migrations', migrations_table, migrations_pattern }: Block): string =>
  [normalize(`${migrations_dir}/`), migrations_table ?? 'd1_migrations', migrations_pattern].join()

/** The databases of a configuration, the central one first. Throws for a block that cannot work. */
export function bindingsOf(blocks: readonly Block[]): Binding[] {
  const central = blocks.find(({ binding }) => binding === CENTRAL)
  if (!central) throw new Error(`wrangler.toml has no database with the binding ${CENTRAL}.`)
  const bindings: Binding[] = []
  for (const block of [central, ...blocks.filter((block) => block !== central)]) {
    const { binding, database_name: name, database_id: id } = block
    if (!isUsedByWorker(binding)) {
      throw new Error(`Roundcall would never use the binding ${binding}. Name further databases DB_2, DB_3, and so on.`)
    }
    if (!name) throw new Error(`${binding} needs a database_name.`)
    if (migrationsOf(block) !== migrationsOf({ ...central, migrations_table: undefined })) {
      throw new Error(`${binding} needs the same migrations_dir as ${CENTRAL}, and no other setting for migrations.`)
    }
    const twin = bindings.find((other) => other.name === name || (id !== undefined && other.id === id))
    if (twin) throw new Error(`${twin.binding} and ${binding} name the same database. Each needs its own.`)
    bindings.push({ binding, name, id })
  }
  return bindings
}
