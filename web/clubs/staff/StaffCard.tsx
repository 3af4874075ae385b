import './staff.css'
import { useNavigate } from '@solidjs/router'
import UserPlus from 'lucide-solid/icons/user-plus'
import { createSignal, type JSX, type ParentComponent, type ParentProps, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { clubsText } from '#locales/clubs'
import { byName } from '../../../core/alphabet'
import type { Holding } from '../../../core/clubs/holdings'
import { ROLES, type Role } from '../../../core/tournament/decision'
import type { Invitation, Member, Scope } from '../../../schema/contracts/clubs'
import { fromRoute, reloadRoute, request, useFetched } from '../../api'
import { dotted } from '../../public/wording'
import {
  Badge,
  Button,
  formatDate,
  Loaded,
  Menu,
  reloadAfter,
  showFailure,
  toast,
  useLanguage,
  useText,
} from '../../ui'
import { ById } from '../../ui/ById'
import { InviteDialog } from './InviteDialog'
import { type Removal, RemoveDialog } from './RemoveDialog'
import { agreesToRole } from './role-question'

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
  const until = (): string => t().invitedUntil({ date: formatDate(props.invitation.expiresAt, language()) })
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
  scope: Scope
  role: Role
  /** The user has changed their own role. */
  onOwnChange: () => void
  /** Goes around the list and its buttons. */
  Around?: ParentComponent
}

const Bare: ParentComponent = (props) => <>{props.children}</>

/** A phone code ends with its maker's role, which makes no new revision. */
const reloadPhoneCodes = (): void => reloadRoute('/tournaments/{id}/phone-passes')

export function StaffCard(props: StaffCardProps): JSX.Element {
  const t = useText(clubsText)
  const language = useLanguage()
  const navigate = useNavigate()
  const staff = useFetched(() => fromRoute(`/${props.scope.kind}s/{id}/members`, { params: { id: props.scope.id } }), {
    keepsFresh: true,
  })
  const [inviting, setInviting] = createSignal(false)
  const [removal, setRemoval] = createSignal<Removal>()
  const manages = (): boolean => props.role === 'owner'

  async function holdingsOf({ id }: Member): Promise<Holding[] | undefined> {
    const answer = await request('GET', `/${props.scope.kind}s/{id}/members/{item}/holdings`, {
      params: { id: props.scope.id, item: id },
    })
    return answer.ok ? answer.value.tournaments : void showFailure(answer.error)
  }

  async function giveRole(member: Member, role: Role): Promise<void> {
    const holdings = await holdingsOf(member)
    if (!holdings || !(await agreesToRole(member, role, holdings))) return
    const { kind, id } = props.scope
    const change = request('PUT', `/${kind}s/{id}/members/{item}`, { params: { id, item: member.id }, body: { role } })
    if (!(await reloadAfter(staff, change))) return
    reloadPhoneCodes()
    toast(t().roleGiven({ name: member.name, role: t().roles[role].label }))
    if (member.isYou) props.onOwnChange()
  }

  async function askToRemove(member: Member): Promise<void> {
    const holdings = await holdingsOf(member)
    if (holdings) setRemoval({ member, holdings })
  }

  async function withdraw({ id: item }: Invitation): Promise<void> {
    const { kind, id } = props.scope
    await reloadAfter(staff, request('DELETE', `/${kind}s/{id}/invitations/{item}`, { params: { id, item } }))
  }

  function onRemoved({ isYou }: Member): void {
    if (isYou) return navigate('/')
    reloadPhoneCodes()
    void staff.reload()
  }

  return (
    <section class="card stack" aria-label={t().sections.staff}>
      <h2>{t().sections.staff}</h2>
      <p class="muted">{props.children}</p>
      <Dynamic component={props.Around ?? Bare}>
        <Loaded answer={staff.answer()} onRetry={staff.reload}>
          {(value) => (
            <ul class="item-list staff-list">
              <ById each={byName(value().members, language())}>
                {(member) => (
                  <MemberRow
                    member={member()}
                    manages={manages()}
                    onRole={(role) => giveRole(member(), role)}
                    onRemove={() => askToRemove(member())}
                  />
                )}
              </ById>
              <ById each={value().invitations}>
                {(invitation) => <InvitationRow invitation={invitation()} onWithdraw={() => withdraw(invitation())} />}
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
      </Dynamic>
      <Show when={removal()} keyed>
        {(asked) => (
          <RemoveDialog
            {...asked}
            scope={props.scope}
            manages={manages()}
            onRemoved={() => onRemoved(asked.member)}
            onClose={() => setRemoval(undefined)}
          />
        )}
      </Show>
      <Show when={inviting()}>
        <InviteDialog scope={props.scope} onInvited={staff.reload} onClose={() => setInviting(false)} />
      </Show>
    </section>
  )
}
