import type { JSX } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { hasRole } from '../../core/tournament/decision'
import { isPublicRound } from '../../core/tournament/publication'
import { useTournament } from '../api'
import { PublishDialog } from '../pairings/bar/PublishDialog'
import type { Desk, DeskAction, DeskExtension, MenuAction } from '../pairings/desk/extension'
import { linksOf } from '../public/links'
import { Dialog, useText } from '../ui'
import { EntriesToCheck } from './phones/EntriesToCheck'
import { Passes } from './phones/Passes'
import { QrDialog } from './QrDialog'

const t = useText(sharingText)

function PhoneDialog(props: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t().phoneEntry} size="wide" onClose={props.onClose}>
      <Passes />
    </Dialog>
  )
}

function menu(desk: Desk): MenuAction[] {
  const { slug } = useTournament()
  const items: (DeskAction | false)[] = [
    { label: t().hallView, href: `/tournaments/${desk.id}/hall`, newTab: true },
    { label: t().qrCode, Dialog: QrDialog },
    hasRole(desk.role, 'editor') && { label: t().phoneEntry, Dialog: PhoneDialog },
    isPublicRound(desk.tournament, desk.round) && {
      label: t().publicPage,
      href: linksOf(slug()).round(desk.number),
      newTab: true,
    },
  ]
  return items.flatMap((item) => (item ? [{ ...item, group: 'views' }] : []))
}

const actions = (desk: Desk): DeskAction[] =>
  isPublicRound(desk.tournament, desk.round) && desk.state !== 'editing' && hasRole(desk.role, 'editor')
    ? [{ label: t().spectatorsSee, Dialog: PublishDialog }]
    : []

export default { order: 70, menu, actions, Panel: EntriesToCheck } satisfies DeskExtension
