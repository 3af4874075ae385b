import Printer from 'lucide-solid/icons/printer'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { appText } from '#locales/app'
import { festivalText } from '#locales/festival'
import { pairingsText } from '#locales/pairings'
import { hasResults } from '../../../core/tournament/boards'
import { awaitsPublishing } from '../../../core/tournament/publication'
import { type LiveSection, useFestival } from '../../api'
import { mayEdit } from '../../frame/rights'
import type { DeskExtension } from '../../pairings/desk/extension'
import { Button, Menu, type MenuGroup, PageHeader, useText } from '../../ui'
import { AccountNotice } from '../account/AccountNotice'
import { createAccount, type Step } from '../account/account'
import { OverlapNotice } from '../boards/OverlapNotice'
import { AddSectionsButton } from '../create/AddSectionsButton'
import { festivalPrintPath, useDocuments } from '../print/documents'
import { createOwnPairing } from './OwnPairing'
import { PairDialog } from './PairDialog'
import { PublishDialog } from './PublishDialog'
import { isReadyToPair, roundToPublish } from './ready'
import { SectionRow } from './SectionRow'
import './overview.css'

/** A private section needs no publishing, so only its first round makes that the next thing to do. */
function isDueInPublic(section: LiveSection): boolean {
  const round = roundToPublish(section)
  return awaitsPublishing(section.tournament(), round) || (round?.number === 1 && !hasResults(round))
}

export function OverviewPage(props: { extensions: readonly DeskExtension[] }): JSX.Element {
  const [t, app, pairings] = [useText(festivalText), useText(appText), useText(pairingsText)]
  const { id, sections } = useFestival()
  const account = createAccount()
  const documents = useDocuments()
  const [pairItsOwnWay, OwnPairing] = createOwnPairing(() => props.extensions)
  const [dialog, setDialog] = createSignal<'pair' | 'publish'>()
  const toPair = createMemo(() => sections().filter(isReadyToPair).length)
  const toPublish = createMemo(() => sections().filter(roundToPublish).length)
  const publishesNext = createMemo(() => sections().some(isDueInPublic))

  function take(steps: readonly Step[]): void {
    setDialog()
    void account.take(steps)
  }

  const prints = (): MenuGroup[] => [
    {
      items: documents().map(({ value, label }) => ({
        label,
        onSelect: () => open(festivalPrintPath(id, value), '_blank', 'noopener'),
      })),
    },
  ]

  return (
    <>
      <PageHeader title={app().tabs.overview}>
        <Show when={sections().some(mayEdit)}>
          <Button
            variant={toPair() > 0 && !publishesNext() ? 'primary' : undefined}
            busy={account.isBusy()}
            disabled={toPair() === 0 && !account.isBusy()}
            onClick={() => setDialog('pair')}
          >
            {t().pairSections({ count: toPair() })}
          </Button>
          <Button
            variant={publishesNext() ? 'primary' : undefined}
            disabled={toPublish() === 0 || account.isBusy()}
            onClick={() => setDialog('publish')}
          >
            {t().publishSections({ count: toPublish() })}
          </Button>
        </Show>
        <Menu icon={Printer} label={pairings().print} groups={prints()} />
      </PageHeader>
      <AccountNotice account={account} />
      <OverlapNotice account={account} concerns={({ tournament }) => tournament().rounds.length > 0} />
      <ul class="tournament-list" aria-label={t().sections}>
        <For each={sections()}>{(section) => <SectionRow section={section} />}</For>
      </ul>
      <AddSectionsButton />
      <Show when={dialog() === 'pair'}>
        <PairDialog
          extensions={props.extensions}
          pairItsOwnWay={pairItsOwnWay}
          onSubmit={take}
          onClose={() => setDialog()}
        />
      </Show>
      <Show when={dialog() === 'publish'}>
        <PublishDialog onSubmit={take} onClose={() => setDialog()} />
      </Show>
      <OwnPairing />
    </>
  )
}
