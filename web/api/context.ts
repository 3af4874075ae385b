import { type Accessor, createContext, useContext } from 'solid-js'
import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import type { Role } from '../../core/tournament/decision'
import type { Job } from '../../schema/contracts/job'
import type { Answer } from '../network/request'
import type { Outbox } from '../outbox/outbox'
import type { Connection } from './socket'

export type Sent = Answer<void>

export interface LiveTournament {
  readonly id: string
  /** The server's, with the waiting commands applied. Unchanged parts keep their identity. */
  readonly tournament: Accessor<Tournament>
  /** The server's, as far as this device knows. */
  readonly confirmed: Accessor<Tournament>
  /** The server's. */
  readonly revision: Accessor<number>
  readonly role: Accessor<Role>
  readonly slug: Accessor<string>
  readonly isArchived: Accessor<boolean>
  /** The id of the club that it belongs to. */
  readonly club: Accessor<string | null>
  /** The seed of the next drawing of lots. */
  readonly nextSeed: Accessor<number>
  /** The pairing under way here or in the Queue, or the latest one there if it failed. */
  readonly job: Accessor<Pick<Job, 'round' | 'status' | 'steps' | 'error'> | null>
  /** Stops that pairing, or clears its failure. */
  dismissJob(): Promise<Sent>
  readonly connection: Accessor<Connection>
  /** Whether there is no connection, or one that hangs, or the server is failing. */
  readonly isCutOff: Accessor<boolean>
  /** Whether there are changes here that the server does not have yet. */
  readonly isAhead: Accessor<boolean>
  /** Resolves to true once the server has them all, or to false as soon as it cannot get them for now. */
  settled(): Promise<boolean>
  readonly outbox: Outbox
  /** Resolves once `tournament()` shows the change, which for all but a rating report is before the server has it. */
  send(command: CommandInput): Promise<Sent>
  /** Resolves once `tournament()` shows a change that was made through another route. */
  refresh(): Promise<void>
}

export const TournamentContext = createContext<LiveTournament>()

export function useTournament(): LiveTournament {
  const live = useContext(TournamentContext)
  if (!live) throw new Error('useTournament needs a TournamentProvider around it')
  return live
}
