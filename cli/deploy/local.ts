// Readies the databases of `npm run dev`.
import { runCommand } from '../cloudflare/command.ts'
import { localDatabases } from '../cloudflare/database.ts'
import { readProject } from '../cloudflare/project.ts'

await runCommand('The local databases were not migrated.', async () => {
  for (const database of localDatabases(readProject({}))) await database.applyMigrations()
})
