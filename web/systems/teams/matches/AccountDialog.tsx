import { For, type JSX, untrack } from 'solid-js'
import { teamMatchesText } from '#locales/team-matches'
import type { Match, Round } from '../../../../core/model'
import { describeMatch } from '../../../../core/systems/team-swiss/explain'
import { useTournament } from '../../../api'
import { Dialog, useLanguage, useText } from '../../../ui'

export function AccountDialog(props: { round: Round; match: Match; onClose: () => void }): JSX.Element {
  const t = useText(teamMatchesText)
  const language = useLanguage()
  const tournament = untrack(useTournament().tournament)
  return (
    <Dialog title={t().why} onClose={props.onClose}>
      <For each={describeMatch(tournament, props.round, props.match, language())}>
        {(sentence) => <p>{sentence}</p>}
      </For>
    </Dialog>
  )
}
