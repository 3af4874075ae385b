import type * as account from './account'
import type * as address from './address'
import type * as arrange from './arrange'
import type * as clubPlayers from './club-players'
import type * as clubs from './clubs'
import type * as commands from './commands'
import type * as create from './create'
import type * as explanations from './explanations'
import type * as exports from './export'
import type * as festivalBackup from './festival-backup'
import type * as festivals from './festivals'
import type * as frontPage from './front-page'
import type * as hall from './hall'
import type * as imports from './import'
import type * as jobs from './jobs'
import type * as live from './live'
import type * as log from './log'
import type * as members from './members'
import type * as moves from './moves'
import type * as phones from './phones'
import type * as preview from './preview'
import type * as restorePoints from './restore-points'
import type { staffRoutesOf } from './staff'
import type * as tournaments from './tournaments'

type RoutesIn<File> = File extends unknown ? File[keyof File] : never

/** Every route that the app calls. The Worker's handlers and the app's requests are both checked against these. */
export type Route = RoutesIn<
  | typeof account
  | typeof address
  | typeof arrange
  | typeof clubPlayers
  | typeof clubs
  | typeof commands
  | typeof create
  | typeof explanations
  | typeof exports
  | typeof festivalBackup
  | typeof festivals
  | typeof frontPage
  | typeof hall
  | typeof imports
  | typeof jobs
  | typeof live
  | typeof log
  | typeof members
  | typeof moves
  | typeof phones
  | typeof preview
  | typeof restorePoints
  | typeof tournaments
  | ReturnType<typeof staffRoutesOf>
>
