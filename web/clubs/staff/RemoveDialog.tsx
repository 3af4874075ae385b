import { For, type JSX, Show } from 'solid-js'
import { createStore } from 'solid-js/store'
import { clubsText } from '#locales/clubs'
import { type Holding, LEAST_ROLE_FOR_CODES, losingCodes } from '../../../core/clubs/holdings'
import { ok } from '../../../core/outcome'
import { hasRole } from '../../../core/tournament/decision'
import type { Member, Scope } from '../../../schema/contracts/clubs'
import { request } from '../../api'
import { dotted } from '../../public/wording'
import {
  Checkbox,
  FormDialog,
  formatDate,
  Notice,
  type SendOptions,
  useLanguage,
  useText,
  withConfirmation,
} from '../../ui'
import { EndingCodes } from './EndingCodes'

export interface Removal {
  readonly member: Member
  readonly holdings: readonly Holding[]
}

interface RemoveDialogProps extends Removal {
  scope: Scope
  /** Only an owner may let a role stay. */
  manages: boolean
  onRemoved: () => void
  onClose: () => void
}

/** Removes a member, or lets the user leave. */
export function RemoveDialog(props: RemoveDialogProps): JSX.Element {
  const t = useText(clubsText)
  const language = useLanguage()
  const [kept, setKept] = createStore<Record<string, boolean>>({})
  const isClub = (): boolean => props.scope.kind === 'club'
  const otherRoles = (): { id: string; name: string; role: string; day: string | null }[] =>
    props.holdings.flatMap(({ id, name, startDate, otherRole }) =>
      otherRole
        ? [{ id, name, role: t().roles[otherRole].label, day: startDate && formatDate(startDate, language()) }]
        : [],
    )

  async function remove(options: SendOptions): Promise<{ ok: boolean }> {
    const { scope, member } = props
    const keep = Object.keys(kept).filter((id) => kept[id])
    const answer = await withConfirmation(async () => {
      const removed = await request('DELETE', `/${scope.kind}s/{id}/members/{item}`, {
        params: { id: scope.id, item: member.id },
        query: { keep: keep.join(',') || undefined },
      })
      // Another tab or owner was first.
      return !removed.ok && removed.error.code === 'not-found' ? ok(undefined) : removed
    }, options)
    if (answer.ok) props.onRemoved()
    return answer
  }

  const RolesThatStay = (): JSX.Element => (
    <Show when={otherRoles().length > 0}>
      <Notice title={t().otherRolesStay}>
        <For each={otherRoles()}>{({ name, role }) => <p>{dotted(name, role)}</p>}</For>
      </Notice>
    </Show>
  )

  return (
    <FormDialog
      title={props.member.isYou ? t().leaveTitle : t().removeTitle({ name: props.member.name })}
      description={props.member.isYou && (isClub() || otherRoles().length === 0) ? t().leaveHelp : t().removeHelp}
      action={props.member.isYou ? t().leave : t().remove}
      danger
      onSubmit={remove}
      onClose={props.onClose}
    >
      <EndingCodes of={losingCodes(props.holdings, null, ({ id }) => !isClub() || !!kept[id])} />
      <Show when={isClub() && otherRoles().length > 0} fallback={<RolesThatStay />}>
        <fieldset disabled={!props.manages}>
          <legend class="field-label">{props.manages ? t().alsoEndRoles : t().rolesEnd}</legend>
          <div class="stack tight">
            <For each={otherRoles()}>
              {({ id, name, role, day }) => (
                <Checkbox
                  label={name}
                  hint={dotted(role, day)}
                  checked={!kept[id]}
                  onChange={(ends) => setKept(id, !ends)}
                />
              )}
            </For>
          </div>
        </fieldset>
      </Show>
      <Show when={props.member.role === 'owner'}>
        <p class="muted small">{t().invitationsEnd}</p>
      </Show>
      <Show when={!props.member.isYou && hasRole(props.member.role, LEAST_ROLE_FOR_CODES)}>
        <p class="muted small">{t().othersCodes}</p>
      </Show>
    </FormDialog>
  )
}
