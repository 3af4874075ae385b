import { createSignal, For, type JSX, untrack } from 'solid-js'
import { teamMatchesText } from '#locales/team-matches'
import { previewMatchEdit } from '../../../../core/commands/teams/edit-matches'
import { type MatchEdit, secondTeamsFor } from '../../../../core/commands/teams/match-edits'
import type { MatchExcerpt } from '../../../../core/facts/details'
import type { Round, TeamId } from '../../../../core/model'
import { bothSides } from '../../../../core/text/direction'
import { describeRefusal } from '../../../../core/text/refusals'
import { describeWarning } from '../../../../core/text/warnings'
import { matchPairsOf } from '../../../../core/tournament/matches'
import { teamNameOf } from '../../../../core/tournament/teams'
import { useTournament } from '../../../api'
import { BackFromAway } from '../../../pairings/hand-edits/BackFromAway'
import { confirm, FormDialog, SelectField, toast, useCommand, useLanguage, useText } from '../../../ui'

function Excerpt(props: { heading: string; excerpt: MatchExcerpt }): JSX.Element {
  const t = useText(teamMatchesText)
  return (
    <section>
      <h3 class="field-label">{props.heading}</h3>
      <ul class="item-list">
        <For each={props.excerpt.matches}>
          {({ number, white, black }) => <li>{`${number}. ${bothSides(white, black)}`}</li>}
        </For>
        <For each={props.excerpt.byes}>{({ team, kind }) => <li>{`${team}: ${t().byes[kind]}`}</li>}</For>
      </ul>
    </section>
  )
}

/** Shows the matches before and after an edit, and sends it against the round that was shown. */
export function useMatchEdit(round: () => Round): (edit: MatchEdit) => Promise<void> {
  const t = useText(teamMatchesText)
  const language = useLanguage()
  const live = useTournament()
  const send = useCommand()
  return async (edit) => {
    const shown = round()
    const preview = previewMatchEdit(live.tournament(), shown, edit)
    if (!preview.ok) return toast(describeRefusal(preview.error, language()), { tone: 'danger' })
    const { before, after, back, warnings } = preview.value
    const agreed = await confirm({
      title: t().changeRound({ round: shown.number }),
      action: t().applyChange,
      reason: true,
      ticks: warnings.map((warning) => describeWarning(warning, language())),
      body: () => (
        <>
          <div class="fields">
            <Excerpt heading={t().before} excerpt={before} />
            <Excerpt heading={t().after} excerpt={after} />
          </div>
          <BackFromAway back={back} />
        </>
      ),
    })
    if (!agreed) return
    const codes = warnings.map(({ code }) => code)
    await send({
      type: 'edit-matches',
      round: shown.number,
      edit,
      expect: matchPairsOf(shown),
      ...agreed,
      confirm: codes,
    })
  }
}

interface ChooseTeamProps {
  round: Round
  kind: 'trade' | 'new-match'
  team: TeamId
  onEdit: (edit: MatchEdit) => unknown
  onClose: () => void
}

/** The second team of a trade or of a new match. */
export function ChooseTeamDialog(props: ChooseTeamProps): JSX.Element {
  const t = useText(teamMatchesText)
  const tournament = untrack(useTournament().tournament)
  const { round, kind, team } = untrack(() => ({ ...props }))
  const options = secondTeamsFor(tournament, round, kind, team).map(({ id, name }) => ({ value: id, label: name }))
  const [other, setOther] = createSignal(options[0]?.value ?? team)

  async function next(): Promise<{ ok: boolean }> {
    props.onEdit(kind === 'trade' ? { kind, teams: [team, other()] } : { kind, white: team, black: other() })
    return { ok: true }
  }

  return (
    <FormDialog title={teamNameOf(tournament, team)} action={t().next} onSubmit={next} onClose={props.onClose}>
      <SelectField
        label={kind === 'trade' ? t().tradesWith : t().playsAgainst}
        options={options}
        value={other()}
        onChange={setOther}
      />
    </FormDialog>
  )
}
