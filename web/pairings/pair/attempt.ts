import { type PairingsText, pairingsText } from '#locales/pairings'
import { unsentText } from '#locales/unsent'
import { pairingNotices } from '../../../core/commands/pairing/notices'
import type { Tournament } from '../../../core/model'
import { isTeamEvent } from '../../../core/systems/traits'
import { describeWarning } from '../../../core/text/warnings'
import { playersToPair, teamsToPair } from '../../../core/tournament/attendance'
import type { Language } from '../../../locales/languages'
import { isInLine, type LiveTournament, type Sent } from '../../api'
import { commandsTo, useText } from '../../ui'
import { describeCommand } from '../../unsent/describe'
import type { DeskExtension, PairCommand } from '../desk/extension'

export function headcount(t: PairingsText, tournament: Tournament): string {
  const round = tournament.rounds.length + 1
  return isTeamEvent(tournament.settings)
    ? t.teamsReady({ count: teamsToPair(tournament, round).length })
    : t.readyFor({ count: playersToPair(tournament, round).length })
}

export interface Proposal {
  /** What the arbiter must have seen before the command is sent, since it confirms that much. */
  readonly notices: readonly string[]
  readonly command: PairCommand
}

export function proposalToPair(live: LiveTournament, round: number, language: Language): Proposal {
  const tournament = live.tournament()
  const warnings = pairingNotices(tournament)
  // An earlier pairing of this round is not left out of the new one, but replaced by it.
  const unsaved = live.outbox
    .unsent()
    .filter((unsent) => !isInLine(unsent) && !unsent.effect.rounds?.some(({ number }) => number === round))
  return {
    notices: [
      ...warnings.map((warning) => describeWarning(warning, language)),
      ...(unsaved.length > 0 ? [unsentText[language].pairsWithout({ count: unsaved.length })] : []),
      ...unsaved.map(({ command }) => describeCommand(command, tournament, language)),
    ],
    command: { type: 'pair-round', round, confirm: warnings.map(({ code }) => code) },
  }
}

/** Pairs, with any question that the system has. Null if the arbiter backs out. The caller shows a refusal. */
export async function attemptPairing(
  live: LiveTournament,
  extensions: readonly DeskExtension[],
  command: PairCommand,
): Promise<Sent | null> {
  const t = useText(pairingsText)
  const options = { title: t().pairRound({ round: command.round }), action: t().pair, onRefusal: () => {} }
  const sent = await commandsTo(live)(command, options)
  if (sent.ok) return sent
  if (['needs-confirmation', 'job-cancelled'].includes(sent.error.code)) return null
  const question = extensions.map((extension) => extension.askAbout?.(sent.error, command)).find(Boolean)
  if (!question) return sent
  const next = await question
  return next && attemptPairing(live, extensions, next)
}
