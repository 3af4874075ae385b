// Loaded into a server with `--import`, where no small file system can be mounted without privileges.
// While the data folder has a file `disk-size`, its number is all the space there is for the reserve and for new data.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'

const { statfsSync } = fs

const sizeOf = (file) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0

fs.statfsSync = (folder) => {
  const setting = join(folder, 'disk-size')
  if (!fs.existsSync(setting)) return statfsSync(folder)
  const blocks = Number(fs.readFileSync(setting, 'utf8'))
  return { bsize: 1, blocks, bavail: Math.max(blocks - sizeOf(join(folder, 'reserve')), 0) }
}
syncBuiltinESMExports()
