import { useNavigate } from '@solidjs/router'
import Download from 'lucide-solid/icons/download'
import type { JSX } from 'solid-js'
import { playerListText } from '#locales/player-list'
import { useTournament } from '../../api'
import { download } from '../../downloads/download'
import { printAddress } from '../../print/documents'
import { Menu, useText } from '../../ui'

export default function ExportMenu(): JSX.Element {
  const t = useText(playerListText)
  const live = useTournament()
  const navigate = useNavigate()
  return (
    <Menu
      icon={Download}
      label={t().menu}
      groups={[
        { items: [{ label: t().print, onSelect: () => navigate(printAddress(live.id, 'players')) }] },
        {
          label: t().notPublic,
          items: [
            { label: 'Excel', onSelect: () => download(live.tournament(), { format: 'excel', table: 'players' }) },
            { label: 'CSV', onSelect: () => download(live.tournament(), { format: 'players' }) },
          ],
        },
      ]}
    />
  )
}
