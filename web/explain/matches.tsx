import { For, type JSX } from 'solid-js'
import { explainText } from '#locales/explain'
import type { Match, Round, TeamId } from '../../core/model'
import type { MatchExplainer } from '../../core/systems/explaining/explainer'
import { describeMatch } from '../../core/systems/explaining/matches'
import type { StoredField } from '../../core/systems/explaining/stored-field'
import { teamNameOf } from '../../core/tournament/teams'
import { useTournament } from '../api'
import { BrokenRules } from '../pairings/hand-edits/BrokenRules'
import { useLanguage, useText } from '../ui'
import { WithBasis } from './Explained'
import { Opponents } from './labels'

type TeamField = StoredField<unknown, TeamId>

export function MatchReasons<Stored extends TeamField>(props: {
  explainer: MatchExplainer<Stored>
  round: Round
  match: Match
}): JSX.Element {
  const live = useTournament()
  const language = useLanguage()
  return (
    <For each={describeMatch(props.explainer, live.tournament(), props.round, props.match, language())}>
      {(sentence) => <p>{sentence}</p>}
    </For>
  )
}

/** The explanation of a round of teams: a card for each match. */
export function ExplainedMatches<Stored extends TeamField>(props: {
  explainer: MatchExplainer<Stored>
  round: Round
}): JSX.Element {
  const live = useTournament()
  const t = useText(explainText)
  const name = (id: TeamId): string => teamNameOf(live.tournament(), id)
  return (
    <WithBasis explainer={props.explainer} round={props.round}>
      {() => (
        <>
          <BrokenRules tournament={live.tournament()} round={props.round} />
          <div class="board-cards">
            <For each={props.round.matches}>
              {(match) => (
                <article class="card stack tight">
                  <h3>{t().match({ match: match.number })}</h3>
                  <Opponents white={name(match.white)} black={name(match.black)} />
                  <MatchReasons explainer={props.explainer} round={props.round} match={match} />
                </article>
              )}
            </For>
          </div>
        </>
      )}
    </WithBasis>
  )
}
