import type { Language } from '../../../../locales/languages'
import type { Match, PairedField, Round, TeamId, Tournament } from '../../../model'
import { formatPoints } from '../../../model/points'
import { nameList } from '../../../text/facts'
import { teamNameOf } from '../../../tournament/teams'
import { finish } from '../../../work'
import type { BergerInput } from '../../berger/tables'
import type { TeamSwissInput } from '../engine/input'
import { pairTeamRound, type TeamMatch, type TeamRound } from '../engine/pair'
import { teamAccountText } from './text'

type Text = (typeof teamAccountText)[Language]

function swissSentences(paired: TeamRound, made: TeamMatch, name: (id: TeamId) => string, text: Text): string[] {
  const { white, black, bracket, colourRule } = made
  const { residents, upfloaters, costs } = bracket
  const names = (teams: readonly { id: TeamId }[]): string => nameList(teams.map(({ id }) => name(id)))
  const wishes = [white, black].flatMap(({ id, preference }) =>
    preference ? text.wish(name(id), preference.colour) : [],
  )
  return [
    text.scoregroup(formatPoints(residents[0]?.score ?? 0), names(residents)),
    ...(upfloaters.length > 0 ? [text.upfloaters(names(upfloaters))] : []),
    residents.length + upfloaters.length === 2 ? text.onlyPair : text.firstPairing(costs.C8),
    [...wishes, text.colours(name(white.id), text.colourRules[colourRule], colourRule)].join(' '),
    ...(paired.bye ? [text.bye(name(paired.bye.id))] : []),
  ]
}

/** A round is paired again once, however many of its matches are described. */
const pairedRounds = new WeakMap<PairedField, TeamRound | null>()

/** Why a match was made, from the input that its round was paired with. Empty if no system paired the round. */
export function describeMatch(tournament: Tournament, round: Round, match: Match, language: Language): string[] {
  const text = teamAccountText[language]
  const field = round.pairedWith?.fields[0]
  if (!field) return []
  if (!field.answer.pairs.some(([white, black]) => white === match.white && black === match.black)) return [text.byHand]
  if (round.system === 'team-round-robin') {
    const { participants, bergerRound, cycle, coloursReversed } = field.input as BergerInput<TeamId>
    const numbers = [match.white, match.black].map((id) => participants.indexOf(id) + 1)
    const inTable = (coloursReversed ? numbers.toReversed() : numbers).join('–')
    return [text.table(participants.length, bergerRound, inTable), ...(coloursReversed ? [text.reversed(cycle)] : [])]
  }
  const paired = pairedRounds.get(field) ?? finish(pairTeamRound(field.input as TeamSwissInput))
  pairedRounds.set(field, paired)
  const made = paired?.matches.find(({ white, black }) => white.id === match.white && black.id === match.black)
  return paired && made ? swissSentences(paired, made, (id) => teamNameOf(tournament, id), text) : []
}
