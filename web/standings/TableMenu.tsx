import { useNavigate } from '@solidjs/router'
import Download from 'lucide-solid/icons/download'
import { createMemo, type JSX } from 'solid-js'
import { standingsText } from '#locales/standings'
import { useAffiliations } from '../affiliations/AffiliationFilters'
import { useTournament } from '../api'
import { download } from '../downloads/download'
import { printAddress } from '../print/documents'
import { Menu, type MenuGroup, useText } from '../ui'
import { useChoice } from './choice'

/** The table as it is on screen, with its round and its filters, on paper or in a file. */
export function TableMenu(props: { table: 'standings' | 'crosstable' }): JSX.Element {
  const t = useText(standingsText)
  const live = useTournament()
  const choice = useChoice()
  const affiliations = useAffiliations()
  const navigate = useNavigate()
  const shown = createMemo(() => ({ round: choice.round(), category: choice.category(), ...affiliations() }))
  const items = (): MenuGroup['items'] => [
    { label: t().print, onSelect: () => navigate(printAddress(live.id, props.table, shown())) },
    {
      label: 'Excel',
      onSelect: () => download(live.tournament(), { ...shown(), format: 'excel', table: props.table }),
    },
    { label: 'CSV', onSelect: () => download(live.tournament(), { ...shown(), format: props.table }) },
  ]
  return <Menu icon={Download} label={t().thisTable} groups={[{ items: items() }]} />
}
