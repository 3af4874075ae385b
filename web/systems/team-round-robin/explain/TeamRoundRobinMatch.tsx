import type { JSX } from 'solid-js'
import type { Match, Round } from '../../../../core/model'
import { teamRoundRobinExplainer } from '../../../../core/systems/team-round-robin/explain/explainer'
import { MatchReasons } from '../../../explain/matches'

export default function TeamRoundRobinMatch(props: { round: Round; match: Match }): JSX.Element {
  return <MatchReasons explainer={teamRoundRobinExplainer} round={props.round} match={props.match} />
}
