import { createSignal, type JSX, untrack } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { dashboardText } from '#locales/dashboard'
import type { Club } from '../../schema/contracts/clubs'
import { request, type TournamentSummary } from '../api'
import { editableClubs } from '../clubs/details/ClubFields'
import { FormDialog, type Option, RadioGroup, type SendOptions, useText, withConfirmation } from '../ui'
import { afterWaiting } from './after-waiting'

interface MoveDialogProps {
  summary: TournamentSummary
  clubs: readonly Club[]
  onMoved: () => void
  onClose: () => void
}

export function MoveDialog(props: MoveDialogProps): JSX.Element {
  const t = useText(dashboardText)
  const clubs = useText(clubsText)
  const summary = untrack(() => props.summary)
  const [club, setClub] = createSignal(summary.club)

  const options = (): Option<string | null>[] => [
    { value: null, label: clubs().noClub, hint: t().ownHint },
    ...editableClubs(props.clubs).map(({ id, name, role }) => ({
      value: id,
      label: name,
      hint: clubs().yourRole({ role: clubs().roles[role].label }),
    })),
  ]

  async function move(sendOptions: SendOptions): Promise<{ ok: boolean }> {
    const chosen = club()
    const answer = await withConfirmation(
      () =>
        afterWaiting(summary.id, () =>
          request('PUT', '/tournaments/{id}/club', { params: { id: summary.id }, body: { club: chosen } }),
        ),
      sendOptions,
    )
    props.onMoved()
    return answer
  }

  return (
    <FormDialog
      title={t().moveTitle({ name: summary.name })}
      description={t().moveHelp}
      action={t().moveAction}
      incomplete={club() === summary.club}
      onSubmit={move}
      onClose={props.onClose}
    >
      <RadioGroup label={clubs().club} options={options()} value={club()} onChange={setClub} />
    </FormDialog>
  )
}
