import { For, type JSX, Show } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { type Holding, losingCodes, outranking } from '../../../core/clubs/holdings'
import { hasRole, type Role } from '../../../core/tournament/decision'
import type { Member } from '../../../schema/contracts/clubs'
import { dotted } from '../../public/wording'
import { confirm, Notice, useText } from '../../ui'
import { EndingCodes } from './EndingCodes'

/** Asks first if the member is an owner, loses phone codes, or keeps a higher role elsewhere. */
export async function agreesToRole(member: Member, role: Role, holdings: readonly Holding[]): Promise<boolean> {
  const t = useText(clubsText)
  const losing = losingCodes(holdings, role, () => true)
  const higher = hasRole(role, member.role) ? [] : outranking(holdings, role)
  if (member.role !== 'owner' && losing.length + higher.length === 0) return true
  const body = (): JSX.Element => (
    <>
      <Show when={member.isYou}>
        <p>{t().ownRoleHelp}</p>
      </Show>
      <EndingCodes of={losing} />
      <Show when={higher.length > 0}>
        <Notice title={t().keepsHigherRole}>
          <For each={higher}>
            {({ name, otherRole }) => <p>{dotted(name, otherRole && t().roles[otherRole].label)}</p>}
          </For>
        </Notice>
      </Show>
      <Show when={member.role === 'owner'}>
        <p>{t().invitationsEnd}</p>
      </Show>
    </>
  )
  const title = member.isYou ? t().ownRoleTitle : t().roleTitle({ name: member.name })
  return !!(await confirm({ title, body, action: t().make[role] }))
}
