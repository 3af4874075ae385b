import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import { hasChildren } from '../../core/public/children'
import { useTournament } from '../api'
import { confirm, Fold, useCommand, useText } from '../ui'
import { today } from '../ui/dates'
import { type Disclosure, type PublicChoice } from './choice'
import { DisclosureFields } from './DisclosureFields'
import { WhatShows } from './WhatShows'

/** On the Share tab. A club night has the choices folded away. */
export function DisclosureSettings(): JSX.Element {
  const t = useText(disclosureText)
  const { tournament } = useTournament()
  const send = useCommand()
  const [pending, setPending] = createSignal<PublicChoice>({})
  const value = (): Disclosure => ({ ...tournament().publishing, ...pending() })
  const matters = untrack(() => hasChildren(tournament(), today()) || value().names !== 'full' || value().hideClubs)

  async function change(changes: PublicChoice): Promise<void> {
    const isPublic = tournament().publishing.visibility !== 'private'
    const exposes = changes.names === 'full' && isPublic && hasChildren(tournament(), today())
    setPending(changes)
    if (!exposes || (await confirm({ title: t().showFullTitle, body: t().atOnce, action: t().showFull }))) {
      await send({ type: 'set-publishing', ...changes })
    }
    setPending({})
  }

  const Fields = (): JSX.Element => (
    <>
      <DisclosureFields tournaments={[tournament()]} value={value()} onChange={change} />
      <p class="muted small">{t().howToHide}</p>
    </>
  )
  return (
    <>
      <WhatShows tournaments={[tournament()]} value={value()} />
      <Show
        when={matters}
        fallback={
          <Fold summary={t().showLess}>
            <Fields />
          </Fold>
        }
      >
        <Fields />
      </Show>
    </>
  )
}
