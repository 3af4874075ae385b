import type { JSX } from 'solid-js'
import type { Round } from '../../../../core/model'
import { teamRoundRobinExplainer } from '../../../../core/systems/team-round-robin/explain/explainer'
import { ExplainedMatches } from '../../../explain/matches'

export default function TeamRoundRobinRound(props: { round: Round }): JSX.Element {
  return <ExplainedMatches explainer={teamRoundRobinExplainer} round={props.round} />
}
