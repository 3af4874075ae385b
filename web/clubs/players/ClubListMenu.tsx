import ListChecks from 'lucide-solid/icons/list-checks'
import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { detailsOf } from '../../../core/clubs/people'
import type { Club } from '../../../schema/contracts/clubs'
import { fromRoute, request, useFetched, useTournament } from '../../api'
import { onceSettled, whenServerIsBack } from '../../api/once-settled'
import { confirm, Menu, type MenuGroup, showFailure, toast, useText } from '../../ui'
import { editableClubs } from '../details/ClubFields'
import { EnterDialog } from './EnterDialog'

/** On the Players page, for whoever may read a club's list. The tournament's own club comes first. */
export default function ClubListMenu(): JSX.Element {
  const t = useText(clubsText)
  const live = useTournament()
  const list = useFetched(() => fromRoute('/clubs'))
  whenServerIsBack(list.reload)
  const [source, setSource] = createSignal<Club>()
  const isOwn = ({ id }: Club): number => Number(id === live.club())
  const clubs = createMemo(() => editableClubs(list.value()?.clubs ?? []).sort((a, b) => isOwn(b) - isOwn(a)))

  async function saveTo({ id, name }: Club): Promise<void> {
    if (live.isCutOff()) return toast(t().listNeedsServer, { tone: 'info' })
    if (!(await confirm({ title: t().saveToTitle({ club: name }), body: t().saveToHelp, action: t().saveToAction })))
      return
    const answer = await onceSettled(live, () =>
      request('POST', '/clubs/{id}/players', {
        params: { id },
        body: { players: live.tournament().players.map(detailsOf) },
      }),
    )
    if (answer.ok) toast(t().merged(answer.value))
    else showFailure(answer.error)
  }

  const groupOf = (club: Club): MenuGroup => ({
    label: club.name,
    items: [
      { label: t().enterFromList, onSelect: () => setSource(club) },
      live.tournament().players.length > 0 && { label: t().saveToList, onSelect: () => saveTo(club) },
    ],
  })

  return (
    <>
      <Show when={clubs().length > 0}>
        <Menu icon={ListChecks} label={t().clubList} groups={clubs().map(groupOf)} />
      </Show>
      <Show when={source()} keyed>
        {(club) => <EnterDialog club={club} onClose={() => setSource()} />}
      </Show>
    </>
  )
}
