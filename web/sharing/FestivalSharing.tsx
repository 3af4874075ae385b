import { createSignal, For, type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { VISIBILITIES } from '../../core/model'
import { type LiveSection, useFestival } from '../api'
import { askBeforePublishing } from '../disclosure'
import { festivalHomePath, tournamentPath } from '../frame/paths'
import { hasFestivalRole } from '../frame/rights'
import { commandsTo, Dialog, Fold, RadioGroup, useText } from '../ui'
import { HallCard } from './HallCard'
import { useFestivalAddress } from './links/address'
import { CopyField } from './links/CopyField'
import { UnreachableNotice } from './links/QrCode'
import { LargeCode } from './QrDialog'

type Visibility = (typeof VISIBILITIES)[number]

const visibilityOf = ({ tournament }: LiveSection): Visibility => tournament().publishing.visibility

/** Sets it in every section. While the sections differ, nothing is ticked and each is named with its own. */
function VisibilityOfAll(): JSX.Element {
  const t = useText(sharingText)
  const { festival, sections, missing } = useFestival()
  const [pending, setPending] = createSignal<Visibility>()
  const agreed = (): Visibility | undefined =>
    VISIBILITIES.find((each) => sections().every((section) => visibilityOf(section) === each))
  const mayChange = (): boolean => hasFestivalRole(festival(), 'editor') && missing().length === 0

  async function choose(visibility: Visibility): Promise<void> {
    setPending(visibility)
    const others = sections().filter((section) => visibilityOf(section) !== visibility)
    const choices = await askBeforePublishing(others.map(({ tournament }) => tournament()))
    for (const [index, section] of choices ? others.entries() : []) {
      await commandsTo(section)({ type: 'set-publishing', visibility, ...choices?.[index] })
    }
    setPending(undefined)
  }

  return (
    <>
      <Show when={mayChange()}>
        <RadioGroup
          label={t().whoSeesAll}
          value={pending() ?? agreed()}
          options={VISIBILITIES.map((value) => ({ value, ...t().visibilities[value] }))}
          onChange={(chosen) => chosen && choose(chosen)}
        />
      </Show>
      <Show when={!agreed() || !mayChange()}>
        <ul class="section-visibilities">
          <For each={sections()}>
            {(section) => (
              <li>
                <a href={`${tournamentPath(section.id)}/share`}>{section.label()}</a>:{' '}
                {t().visibilities[visibilityOf(section)].label}
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Show when={!agreed()}>
        <p class="muted small">{t().sectionsDiffer}</p>
      </Show>
    </>
  )
}

function CodeDialog(props: { onClose: () => void }): JSX.Element {
  const t = useText(sharingText)
  const { id } = useFestival()
  const address = useFestivalAddress()
  return (
    <Dialog title={t().scan} size="wide" onClose={props.onClose}>
      <Show when={address()}>
        {(known) => <LargeCode address={known()} poster={`${festivalHomePath(id)}/poster`} />}
      </Show>
    </Dialog>
  )
}

export default function FestivalSharing(): JSX.Element {
  const t = useText(sharingText)
  const { id, festival } = useFestival()
  const address = useFestivalAddress()
  return (
    <>
      <section class="card stack">
        <h2>{t().publicPage}</h2>
        <VisibilityOfAll />
        <Show when={address()}>
          {(known) => (
            <>
              <CopyField label={t().oneAddress} value={known()} />
              <UnreachableNotice address={known()} />
              <Fold summary={t().forWebsite}>
                <CopyField
                  label={t().json}
                  value={new URL(`/api/v1/public/festivals/${festival().slug}`, known()).href}
                />
              </Fold>
            </>
          )}
        </Show>
      </section>
      <HallCard
        home={festivalHomePath(id)}
        hint={t().festivalHallHint}
        isPublic={address() !== undefined}
        CodeDialog={CodeDialog}
      />
    </>
  )
}
