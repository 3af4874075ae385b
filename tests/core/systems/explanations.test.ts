import { expect, test } from 'vitest'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { publicBasisOf, publicTopics } from '../../../core/public/explanations'
import { projection } from '../../../core/public/projection'
import { storedBasisOf } from '../../../core/systems/explaining/basis'
import { describeMatch } from '../../../core/systems/explaining/matches'
import { explainsInPublic, PUBLIC_EXPLAINERS } from '../../../core/systems/explanations'
import { teamRoundRobinExplainer } from '../../../core/systems/team-round-robin/explain/explainer'
import { teamSwissExplainer } from '../../../core/systems/team-swiss/explain/explainer'
import { LANGUAGES } from '../../../locales/languages'
import { eventIn, playedOut } from './support'

const MATCH_EXPLAINERS = { 'team-swiss': teamSwissExplainer, 'team-round-robin': teamRoundRobinExplainer }

function published(system) {
  const played = playedOut(eventIn(system, 5))
  return {
    ...played,
    publishing: { ...played.publishing, visibility: 'public' },
    rounds: played.rounds.map((round) => ({ ...round, publication: 'standings' })),
  }
}

/** The round as a backup file might have it. */
function damagedCopiesOf(round) {
  const [field] = round.pairedWith.fields
  const damaged = [
    { ...field, input: null },
    { ...field, input: {} },
    { ...field, answer: { ...field.answer, byes: [] } },
  ]
  return damaged.map((each) => ({ ...round, pairedWith: { ...round.pairedWith, fields: [each] } }))
}

test.for(Object.entries({ ...PUBLIC_EXPLAINERS, ...MATCH_EXPLAINERS }))(
  '%s reads what its rounds were paired with, and refuses a damaged record',
  ([system, explainer]) => {
    const tournament = published(system)
    for (const round of tournament.rounds) {
      expect(storedBasisOf(explainer, tournament, round)).toEqual({ kind: 'stored', fields: round.pairedWith.fields })
      for (const damaged of damagedCopiesOf(round)) expect(storedBasisOf(explainer, tournament, damaged)).toBeNull()
    }
  },
)

test.for(Object.keys(PUBLIC_EXPLAINERS))('%s gives each player reasons in each language, from plain JSON', (system) => {
  const tournament = published(system)
  const event = projection(tournament)
  for (const round of event.rounds) {
    const basis = JSON.parse(JSON.stringify(publicBasisOf(tournament, round.number)))
    const pages = event.players.flatMap(({ id }) =>
      LANGUAGES.map((language) => publicTopics(basis, event, round, id, language)),
    )
    for (const [first] of pages) expect(first.reasons[0].text).toMatch(/\p{L}/u)
  }
})

test.for(PAIRING_SYSTEMS.filter((system) => !explainsInPublic(system)))('%s explains nothing in public', (system) => {
  expect(publicBasisOf(published(system), 1)).toBeNull()
})

test.for(Object.entries(MATCH_EXPLAINERS))(
  '%s says nothing of a match whose record is damaged',
  ([system, explainer]) => {
    const tournament = published(system)
    const [round] = tournament.rounds
    const told = (each) => describeMatch(explainer, tournament, each, round.matches[0], 'en')
    expect(told(round)).not.toEqual([])
    expect(damagedCopiesOf(round).flatMap(told)).toEqual([])
  },
)
