import '../clubs.css'
import { useNavigate } from '@solidjs/router'
import UserPlus from 'lucide-solid/icons/user-plus'
import { createSignal, type JSX, type ParentProps, Show } from 'solid-js'
import { byName } from '../../../core/alphabet'
import { ROLES, type Role } from '../../../core/tournament/decision'
import type { Invitation, Member } from '../../../schema/contracts/clubs'
import { dotted } from '../../public/wording'
import { Badge, Button, confirm, formatDate, Loaded, Menu, showFailure, toast, useLanguage, useText } from '../../ui'
import { staffApi } from '../api'
import { ById } from '../ById'
import { createFetched, keepFresh } from '../fetched'
import { clubsText } from '../text'
import { InviteDialog } from './InviteDialog'

interface MemberRowProps {
  member: Member
  manages: boolean
  onRole: (role: Role) => void
  onRemove: () => void
}

function MemberRow(props: MemberRowProps): JSX.Element {
  const t = useText(clubsText)
  const roleName = (): string => t().roles[props.member.role].label
  const otherRoles = (): Role[] => (props.manages ? ROLES.filter((role) => role !== props.member.role) : [])
  return (
    <li>
      <div>
        <strong>{props.member.name}</strong>{' '}
        <Show when={props.member.isYou}>
          <Badge>{t().you}</Badge>
        </Show>
        <p class="muted small">{props.member.email}</p>
      </div>
      <Show when={props.manages || props.member.isYou} fallback={<span class="muted small">{roleName()}</span>}>
        <Menu
          size="small"
          label={roleName()}
          groups={[
            { items: otherRoles().map((role) => ({ label: t().make[role], onSelect: () => props.onRole(role) })) },
            { items: [{ label: props.member.isYou ? t().leave : t().remove, danger: true, onSelect: props.onRemove }] },
          ]}
        />
      </Show>
    </li>
  )
}

function InvitationRow(props: { invitation: Invitation; onWithdraw: () => void }): JSX.Element {
  const t = useText(clubsText)
  const language = useLanguage()
  const until = (): string => t().invitedUntil(formatDate(props.invitation.expiresAt, language()))
  return (
    <li>
      <div>
        {props.invitation.email ?? t().byLink}
        <p class="muted small">{dotted(t().roles[props.invitation.role].label, until())}</p>
      </div>
      <Button size="small" onClick={() => props.onWithdraw()}>
        {t().withdraw}
      </Button>
    </li>
  )
}

interface StaffCardProps extends ParentProps {
  /** The path of a club or of a tournament. */
  scope: string
  role: Role
  /** The user has changed their own role. */
  onOwnChange: () => void
}

export function StaffCard(props: StaffCardProps): JSX.Element {
  const t = useText(clubsText)
  const language = useLanguage()
  const navigate = useNavigate()
  const staff = createFetched(() => staffApi.list(props.scope))
  const [inviting, setInviting] = createSignal(false)
  const manages = (): boolean => props.role === 'owner'
  keepFresh(staff.reload)

  async function giveRole({ id, name, isYou }: Member, role: Role): Promise<void> {
    if (isYou && !(await confirm({ title: t().ownRoleTitle, body: t().ownRoleHelp, action: t().make[role] }))) return
    if (!(await staff.after(staffApi.setRole(props.scope, id, role)))) return
    toast(t().roleGiven(name, t().roles[role].label))
    if (isYou) props.onOwnChange()
  }

  async function remove({ id, name }: Member): Promise<void> {
    if (!(await confirm({ title: t().removeTitle(name), body: t().removeHelp, action: t().remove, danger: true })))
      return
    await staff.after(staffApi.remove(props.scope, id))
  }

  async function leave({ id }: Member): Promise<void> {
    if (!(await confirm({ title: t().leaveTitle, body: t().leaveHelp, action: t().leave, danger: true }))) return
    const answer = await staffApi.remove(props.scope, id)
    if (answer.ok) navigate('/')
    else showFailure(answer.error)
  }

  return (
    <section class="card stack" aria-label={t().sections.staff}>
      <h2>{t().sections.staff}</h2>
      <p class="muted">{props.children}</p>
      <Loaded answer={staff.answer()} onRetry={staff.reload}>
        {(value) => (
          <ul class="item-list staff-list">
            <ById each={byName(value().members, language())}>
              {(member) => (
                <MemberRow
                  member={member()}
                  manages={manages()}
                  onRole={(role) => giveRole(member(), role)}
                  onRemove={() => (member().isYou ? leave : remove)(member())}
                />
              )}
            </ById>
            <ById each={value().invitations}>
              {(invitation) => (
                <InvitationRow
                  invitation={invitation()}
                  onWithdraw={() => staff.after(staffApi.withdraw(props.scope, invitation().id))}
                />
              )}
            </ById>
          </ul>
        )}
      </Loaded>
      <Show when={manages()}>
        <div class="row">
          <Button icon={UserPlus} onClick={() => setInviting(true)}>
            {t().invite}
          </Button>
        </div>
      </Show>
      <Show when={inviting()}>
        <InviteDialog scope={props.scope} onInvited={staff.reload} onClose={() => setInviting(false)} />
      </Show>
    </section>
  )
}
