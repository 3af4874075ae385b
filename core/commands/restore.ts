import type { Warning } from '../facts/warnings'
import type { Round, SentGame, Tournament } from '../model'
import { pairsOf, samePairs } from '../tournament/boards'
import { type Accepted, accept } from '../tournament/decision'
import { withPresentHiding } from '../tournament/hidden'
import { matchPairsOf } from '../tournament/matches'
import { withoutOpenEdit } from '../tournament/open-edit'
import { roundOf } from '../tournament/update'
import { withMovesKept } from './moves/restore'

/** A league that records match scores alone has matches and nobody on its boards, so both are compared. */
function looksTheSame(one: Round, other: Round): boolean {
  const [shown, saved] = [withoutOpenEdit(one), withoutOpenEdit(other)]
  const hasSamePairs = [pairsOf, matchPairsOf].every((pairs) => samePairs(pairs(shown), pairs(saved)))
  return hasSamePairs && one.firstBoard === other.firstBoard
}

/** A round keeps its level while it and all before it have the boards that spectators know. The rest become drafts. */
function withPresentPublication(present: Tournament, saved: Tournament): Round[] {
  let isKnown = true
  return saved.rounds.map((round) => {
    const now = roundOf(present, round.number)
    isKnown &&= now !== undefined && looksTheSame(now, round)
    return { ...round, publication: now && isKnown ? now.publication : 'draft' }
  })
}

/** Games that went to the rating office and that the restore point lacks, or has with another result. */
export function sentGamesDropped(present: Tournament, saved: Tournament): SentGame[] {
  const holds = (tournament: Tournament, game: SentGame): boolean =>
    roundOf(tournament, game.round)?.boards.some(
      ({ white, black, result, ratingResult }) =>
        white === game.white && black === game.black && (ratingResult ?? result) === game.result,
    ) ?? false
  return present.reporting.receipts
    .flatMap(({ games }) => games)
    .filter((game) => holds(present, game) && !holds(saved, game))
}

function restored(present: Tournament, saved: Tournament): Pick<Accepted, 'tournament' | 'warnings'> {
  const { tournament, warnings } = withMovesKept(present, {
    ...saved,
    rounds: withPresentPublication(present, saved),
    nextId: Math.max(present.nextId, saved.nextId),
    lotsDrawn: present.lotsDrawn,
    fideModeExit: present.fideModeExit ?? saved.fideModeExit,
    announcements: present.announcements,
    publishing: present.publishing,
    reporting: present.reporting,
  })
  return { tournament: withPresentHiding(present, tournament), warnings }
}

/** What going back leaves. Publication, announcements, receipts and moves stay, and FIDE mode does not return. */
export const asRestored = (present: Tournament, saved: Tournament): Tournament => restored(present, saved).tournament

export function restoreTournament(present: Tournament, saved: Tournament, takenAt: string): Accepted {
  const dropped = sentGamesDropped(present, saved)
  const rounds = [...new Set(dropped.map(({ round }) => round))]
  const warnings: Warning[] =
    dropped.length > 0 ? [{ code: 'sent-games-are-dropped', count: dropped.length, rounds }] : []
  const after = restored(present, saved)
  warnings.push(...after.warnings)
  return accept(after.tournament, { kind: 'restored', takenAt }, { restorePoint: true, warnings })
}
