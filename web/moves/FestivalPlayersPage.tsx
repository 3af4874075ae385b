import '../players/players.css'
import ClipboardPaste from 'lucide-solid/icons/clipboard-paste'
import Download from 'lucide-solid/icons/download'
import Users from 'lucide-solid/icons/users'
import { createMemo, createSignal, For, type JSX, Show, Suspense } from 'solid-js'
import { filesText } from '#locales/files'
import { movesText } from '#locales/moves'
import { playerListText } from '#locales/player-list'
import { playersText } from '#locales/players'
import { InSection, useFestival } from '../api'
import { downloadFile } from '../downloads/download'
import { Button, EmptyState, lazyPart, Menu, PageHeader, useText } from '../ui'
import BetweenSections from './BetweenSections'
import { FestivalPlayerList } from './FestivalPlayerList'
import { MisfitNotice } from './MisfitNotice'
import { takesPlayers } from './plan'

const DealDialog = lazyPart(() => import('./DealDialog'))

export default function FestivalPlayersPage(): JSX.Element {
  const [t, words, files, list] = [
    useText(movesText),
    useText(playersText),
    useText(filesText),
    useText(playerListText),
  ]
  const { festival, sections, missing } = useFestival()
  const [isDealing, setDealing] = createSignal(false)
  const counts = createMemo(() =>
    sections().map((section) => `${section.label()}: ${section.tournament().players.length}`),
  )

  function download(format: 'excel' | 'csv'): void {
    const all = sections().map((section) => ({ label: section.label(), tournament: section.tournament() }))
    void downloadFile({ name: festival().name, sections: all, format })
  }

  // Without every section, a list would double those who are in the missing one, and an export would lack them.
  const isWhole = (): boolean => missing().length === 0
  const ListButton = (): JSX.Element => (
    <Show when={sections().some(takesPlayers)}>
      <Button variant="primary" icon={ClipboardPaste} disabled={!isWhole()} onClick={() => setDealing(true)}>
        {files().players.open}
      </Button>
    </Show>
  )

  return (
    <>
      <For each={sections()}>
        {(section) => (
          <InSection section={section}>
            <BetweenSections />
          </InSection>
        )}
      </For>
      <Show
        when={sections().some((section) => section.tournament().players.length > 0)}
        fallback={
          <EmptyState icon={Users} title={words().emptyTitle} actions={<ListButton />}>
            {t().emptyHelp}
          </EmptyState>
        }
      >
        <PageHeader title={words().title} subtitle={counts().join(' · ')}>
          <ListButton />
          <Menu
            icon={Download}
            label={t().export}
            groups={[
              {
                label: list().notPublic,
                items: [
                  { label: 'Excel', disabled: !isWhole(), onSelect: () => download('excel') },
                  { label: 'CSV', disabled: !isWhole(), onSelect: () => download('csv') },
                ],
              },
            ]}
          />
        </PageHeader>
        <MisfitNotice sections={sections()} />
        <FestivalPlayerList />
      </Show>
      <Suspense>
        <Show when={isDealing()}>
          <DealDialog onClose={() => setDealing(false)} />
        </Show>
      </Suspense>
    </>
  )
}
