import { type TeamSwissExplanationsText, teamSwissExplanationsText } from '#locales/team-swiss-explanations'
import { rememberedPer } from '../../../maps'
import type { TeamId } from '../../../model'
import { formatPoints } from '../../../model/points'
import { nameList } from '../../../text/lists'
import { teamNameOf } from '../../../tournament/teams'
import { finish } from '../../../work'
import type { MatchExplainer } from '../../explaining/explainer'
import { pairTeamRound, type TeamMatch, type TeamRound } from '../engine/pair'
import { isTeamSwissField, type TeamSwissField } from './field'

function describe(
  { bye }: TeamRound,
  { white, black, bracket, colourRule }: TeamMatch,
  name: (id: TeamId) => string,
  text: TeamSwissExplanationsText,
): string[] {
  const { residents, upfloaters, costs } = bracket
  const names = (teams: readonly { id: TeamId }[]): string => nameList(teams.map(({ id }) => name(id)))
  const chosen = costs.C8 > 0 ? `${text.firstPairing} ${text.denied({ count: costs.C8 })}` : text.firstPairing
  const preferences = [white, black].flatMap(({ id, preference }) =>
    preference ? text.preference({ team: name(id), colour: preference.colour }) : [],
  )
  const colours = text.colours({ team: name(white.id), why: text.colourRules[colourRule], rule: colourRule })
  return [
    text.scoregroup({ score: formatPoints(residents[0]?.score ?? 0), teams: names(residents) }),
    ...(upfloaters.length > 0 ? [text.upfloaters({ teams: names(upfloaters) })] : []),
    residents.length + upfloaters.length === 2 ? text.onlyPair : chosen,
    [...preferences, colours].join(' '),
    ...(bye ? [text.bye({ team: name(bye.id) })] : []),
  ]
}

/** The engine gives its reasons by pairing the round again, which is done once for all its matches. */
const pairedAgain = rememberedPer((field: TeamSwissField): TeamRound | null => finish(pairTeamRound(field.input)))

export const teamSwissExplainer: MatchExplainer<TeamSwissField> = {
  isReadable: isTeamSwissField,
  sentences(field, match, tournament, language) {
    const paired = pairedAgain(field)
    const made = paired?.matches.find(({ white, black }) => white.id === match.white && black.id === match.black)
    if (!paired || !made) return []
    return describe(paired, made, (id) => teamNameOf(tournament, id), teamSwissExplanationsText[language])
  },
}
