import type { JSX } from 'solid-js'
import type { Match, Round } from '../../../../core/model'
import { teamSwissExplainer } from '../../../../core/systems/team-swiss/explain/explainer'
import { MatchReasons } from '../../../explain/matches'

export default function TeamSwissMatch(props: { round: Round; match: Match }): JSX.Element {
  return <MatchReasons explainer={teamSwissExplainer} round={props.round} match={props.match} />
}
