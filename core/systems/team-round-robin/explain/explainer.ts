import { teamRoundRobinExplanationsText } from '#locales/team-round-robin-explanations'
import type { TeamId } from '../../../model'
import { teamId } from '../../../model/fields'
import { type BergerField, bergerFieldCheck, pairInTable } from '../../berger/stored-table'
import type { MatchExplainer } from '../../explaining/explainer'

export const teamRoundRobinExplainer: MatchExplainer<BergerField<TeamId>> = {
  isReadable: bergerFieldCheck(teamId),
  sentences(field, { white, black }, _tournament, language) {
    const text = teamRoundRobinExplanationsText[language]
    const { participants, bergerRound, cycle, coloursReversed } = field.input
    return [
      text.table({ size: participants.length, round: bergerRound, numbers: pairInTable(field, [white, black]) }),
      ...(coloursReversed ? [text.reversed({ cycle })] : []),
    ]
  },
}
