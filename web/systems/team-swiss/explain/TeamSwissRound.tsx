import type { JSX } from 'solid-js'
import type { Round } from '../../../../core/model'
import { teamSwissExplainer } from '../../../../core/systems/team-swiss/explain/explainer'
import { ExplainedMatches } from '../../../explain/matches'

export default function TeamSwissRound(props: { round: Round }): JSX.Element {
  return <ExplainedMatches explainer={teamSwissExplainer} round={props.round} />
}
