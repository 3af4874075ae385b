import type { PhoneEntryReport } from '../facts/phone'
import type { Tournament } from '../model'
import { withoutOpenEdit } from '../tournament/open-edit'
import { roundOf } from '../tournament/update'
import type { StoredPhoneEntry } from './pass'
import { startedRounds } from './rounds'

/** The game is found by its players, since a hand edit may give it another board. */
export function reportOn(tournament: Tournament, { id, state, at, ...entry }: StoredPhoneEntry): PhoneEntryReport {
  const round = roundOf(tournament, entry.round)
  const boards = round ? withoutOpenEdit(round).boards : []
  const game = boards.find(({ white, black }) => white === entry.white && black === entry.black)
  if (game?.result === entry.result) return { id, fate: 'saved' }
  // A round that was paired again may be a draft, and a phone must not learn whether that has the same game.
  const isShown = game && startedRounds(tournament).some((started) => started === round)
  if (!isShown) return { id, fate: state === 'rejected' ? 'rejected' : 'gone' }
  if (state === 'rejected') return { id, fate: 'rejected', result: game.result }
  const isPairedSince = (round?.pairedAt ?? at) > at
  return { id, fate: isPairedSince ? 'paired-again' : 'corrected', result: game.result }
}

/** For a code that has ended. It is made without the tournament, so it cannot tell anything of the boards. */
export const receiptFor = ({ id, state }: StoredPhoneEntry): PhoneEntryReport => ({
  id,
  fate: state === 'rejected' ? 'rejected' : 'received',
})
