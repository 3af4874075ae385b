import { For, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { type Holding, losingCodes } from '../../../core/clubs/holdings'
import type { Member } from '../../../schema/contracts/clubs'
import { Checkbox, FormDialog, Notice, type SendOptions, useText, withConfirmation } from '../../ui'
import { staffApi } from '../api'
import { clubsText } from '../text'
import { EndingCodes } from './EndingCodes'

export interface Removal {
  readonly member: Member
  readonly holdings: readonly Holding[]
}

interface RemoveDialogProps extends Removal {
  scope: string
  isClub: boolean
  onRemoved: () => void
  onClose: () => void
}

/** Removes a member, or lets the user leave. */
export function RemoveDialog(props: RemoveDialogProps): JSX.Element {
  const t = useText(clubsText)
  const [kept, setKept] = createStore<Record<string, boolean>>({})
  const otherRoles = (): { id: string; name: string; role: string }[] =>
    props.holdings.flatMap(({ id, name, otherRole }) =>
      otherRole ? [{ id, name, role: t().roles[otherRole].label }] : [],
    )

  async function remove(options: SendOptions): Promise<{ ok: boolean }> {
    const { scope, member } = props
    const keep = Object.keys(kept).filter((id) => kept[id])
    const answer = await withConfirmation(() => staffApi.remove(scope, member.id, keep), options)
    if (answer.ok) props.onRemoved()
    return answer
  }

  const ClubRole = (): JSX.Element => (
    <For each={otherRoles()}>{({ role }) => <Notice>{t().keepsClubRole(role)}</Notice>}</For>
  )

  return (
    <FormDialog
      title={props.member.isYou ? t().leaveTitle : t().removeTitle(props.member.name)}
      description={props.member.isYou ? t().leaveHelp : t().removeHelp}
      action={props.member.isYou ? t().leave : t().remove}
      danger
      onSubmit={remove}
      onClose={props.onClose}
    >
      <Show when={props.isClub && otherRoles().length > 0} fallback={<ClubRole />}>
        <fieldset>
          <legend class="field-label">{t().alsoEndRoles}</legend>
          <div class="stack tight">
            <For each={otherRoles()}>
              {({ id, name, role }) => (
                <Checkbox label={name} hint={role} checked={!kept[id]} onChange={(ends) => setKept(id, !ends)} />
              )}
            </For>
          </div>
        </fieldset>
      </Show>
      <EndingCodes of={losingCodes(props.holdings, null, ({ id }) => !props.isClub || !!kept[id])} />
    </FormDialog>
  )
}
