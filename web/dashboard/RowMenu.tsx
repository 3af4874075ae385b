import Archive from 'lucide-solid/icons/archive'
import Copy from 'lucide-solid/icons/copy'
import Ellipsis from 'lucide-solid/icons/ellipsis'
import FolderInput from 'lucide-solid/icons/folder-input'
import Layers from 'lucide-solid/icons/layers'
import Trash from 'lucide-solid/icons/trash'
import Undo2 from 'lucide-solid/icons/undo-2'
import { createSignal, type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { dashboardText } from '#locales/dashboard'
import { festivalText } from '#locales/festival'
import type { Status } from '../../core/facts/status'
import { hasRole } from '../../core/tournament/decision'
import type { Club } from '../../schema/contracts/clubs'
import type { KeptList } from '../account/kept-list'
import { request, type TournamentSummary } from '../api'
import { setStatus } from '../api/tournament-status'
import { editableClubs } from '../clubs/details/ClubFields'
import { NewFestivalDialog } from '../festival/create/NewFestivalDialog'
import { confirm, Menu, type MenuGroup, reloadAfter, toast, useText } from '../ui'
import { afterWaiting } from './after-waiting'
import { CopyDialog } from './CopyDialog'
import { MoveDialog } from './MoveDialog'

interface RowMenuProps {
  summary: TournamentSummary
  clubs: readonly Club[]
  isSection: boolean
  list: Pick<KeptList<unknown>, 'reload' | 'isOffline'>
}

/** The archive and the bin shut out waiting changes, so those go first. The way back lets them in. */
const putIn = (id: string, status: Status): ReturnType<typeof setStatus> =>
  status === 'active' ? setStatus(id, status) : afterWaiting(id, () => setStatus(id, status))

export function RowMenu(props: RowMenuProps): JSX.Element {
  const t = useText(dashboardText)
  const [app, festival] = [useText(appText), useText(festivalText)]
  const [dialog, setDialog] = createSignal<'copy' | 'move' | 'section'>()

  // The row may be gone when the request ends, so these read their props first.
  async function changeStatus(to: Status): Promise<void> {
    const { list } = props
    const { id, name, status } = props.summary
    if (!(await reloadAfter(list, putIn(id, to)))) return
    toast(t().statusSet[to]({ name }), { undo: () => reloadAfter(list, putIn(id, status)) })
  }

  async function deleteForGood(): Promise<void> {
    const { list } = props
    const { id, name } = props.summary
    const question = {
      title: t().deleteTitle({ name }),
      body: t().deleteHelp,
      action: t().delete,
      typed: t().deleteWord,
    }
    if (!(await confirm({ ...question, danger: true }))) return
    if (await reloadAfter(list, request('DELETE', '/tournaments/{id}/bin', { params: { id } })))
      toast(t().deleted({ name }))
  }

  const inBin = (): MenuGroup[] => [
    { items: [{ label: t().bringBack, icon: Undo2, onSelect: () => changeStatus('active') }] },
    { items: [{ label: t().deleteForGood, icon: Trash, danger: true, onSelect: deleteForGood }] },
  ]

  function outOfBin(): MenuGroup[] {
    const { role, status, club } = props.summary
    const mayMove = role === 'owner' && (club !== null || editableClubs(props.clubs).length > 0)
    return [
      {
        items: [
          { label: t().copy, icon: Copy, onSelect: () => setDialog('copy') },
          !props.isSection &&
            status === 'active' && {
              label: festival().addSectionTo,
              icon: Layers,
              onSelect: () => setDialog('section'),
            },
          mayMove && { label: t().move, icon: FolderInput, onSelect: () => setDialog('move') },
          status === 'active'
            ? { label: t().archive, icon: Archive, onSelect: () => changeStatus('archived') }
            : { label: app().reopen, icon: Undo2, onSelect: () => changeStatus('active') },
        ],
      },
      {
        items: [
          role === 'owner' && { label: t().bin, icon: Trash, danger: true, onSelect: () => changeStatus('binned') },
        ],
      },
    ]
  }

  function groups(): MenuGroup[] {
    const all = props.summary.status === 'binned' ? inBin() : outOfBin()
    if (!props.list.isOffline()) return all
    const items = all.flatMap((group) => group.items).map((item) => item && { ...item, disabled: true })
    return [{ label: t().needsConnection, items }]
  }

  return (
    <Show when={hasRole(props.summary.role, 'editor')}>
      <Menu
        variant="quiet"
        iconOnly
        icon={Ellipsis}
        label={t().actionsFor({ name: props.summary.name })}
        groups={groups()}
      />
      <Show when={dialog() === 'copy'}>
        <CopyDialog source={props.summary} clubs={props.clubs} onClose={() => setDialog()} />
      </Show>
      <Show when={dialog() === 'section'}>
        <NewFestivalDialog from={props.summary} onClose={() => setDialog()} />
      </Show>
      <Show when={dialog() === 'move'}>
        <MoveDialog
          summary={props.summary}
          clubs={props.clubs}
          onMoved={props.list.reload}
          onClose={() => setDialog()}
        />
      </Show>
    </Show>
  )
}
