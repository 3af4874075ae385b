import type { ListedDetails } from '../../core/formats/players'
import { type LiveTournament, onItsWay } from '../api'

/** The players, and those whose entry still waits for the server, so that nobody is entered a second time. */
export const entered = ({ tournament, outbox }: LiveTournament): ListedDetails[] => [
  ...tournament().players,
  ...onItsWay(outbox, 'add-players').flatMap(({ players }) => players),
]
