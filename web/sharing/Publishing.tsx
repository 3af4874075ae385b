import { createSignal, Index, type JSX, Show } from 'solid-js'
import { sharingText } from '#locales/sharing'
import type { CommandInput } from '../../core/commands'
import { PUBLICATION_LEVELS, type PublicationLevel, type Round, VISIBILITIES } from '../../core/model'
import { useTournament } from '../api'
import { askIfChildren, DisclosureSettings } from '../disclosure'
import { linksOf } from '../public/links'
import { Fold, type Option, optionsOf, RadioGroup, SelectField, useCommand, useText } from '../ui'
import { usePublicAddress } from './links/address'
import { CopyField } from './links/CopyField'
import { UnreachableNotice } from './links/QrCode'

/** Shows a choice at once, and the stored value again if the command is refused or its warning is declined. */
function useChoice<Value>(
  stored: () => Value,
  command: (value: Value) => CommandInput | Promise<CommandInput | undefined>,
): [() => Value, (value: Value) => Promise<void>] {
  const send = useCommand()
  const [pending, setPending] = createSignal<{ value: Value }>()
  async function choose(value: Value): Promise<void> {
    setPending({ value })
    const given = await command(value)
    if (given) await send(given)
    setPending(undefined)
  }
  const shown = (): Value => pending()?.value ?? stored()
  return [shown, choose]
}

function ForWebsite(props: { address: string }): JSX.Element {
  const t = useText(sharingText)
  const { slug } = useTournament()
  const absolute = (path: string): string => new URL(path, props.address).href
  const frame = (kind: 'standings' | 'pairings'): string =>
    `<iframe src="${absolute(linksOf(slug()).embed(kind))}" title="Roundcall" width="100%" height="600"></iframe>`
  return (
    <Fold summary={t().forWebsite}>
      <CopyField label={t().embedStandings} value={frame('standings')} />
      <CopyField label={t().embedPairings} value={frame('pairings')} />
      <CopyField label={t().json} value={absolute(`/api/v1/public/tournaments/${slug()}`)} />
    </Fold>
  )
}

export function Visibility(): JSX.Element {
  const t = useText(sharingText)
  const { tournament } = useTournament()
  const address = usePublicAddress()
  const [visibility, choose] = useChoice(
    () => tournament().publishing.visibility,
    async (chosen) => {
      const choice = await askIfChildren(tournament())
      return choice && { type: 'set-publishing', visibility: chosen, ...choice }
    },
  )
  return (
    <section class="card stack">
      <h2>{t().publicPage}</h2>
      <RadioGroup
        label={t().whoSees}
        value={visibility()}
        options={VISIBILITIES.map((value) => ({ value, ...t().visibilities[value] }))}
        onChange={choose}
      />
      <Show when={address()}>
        {(known) => (
          <>
            <CopyField label={t().address} value={known()} />
            <UnreachableNotice address={known()} />
            <ForWebsite address={known()} />
          </>
        )}
      </Show>
      <DisclosureSettings />
      <p class="muted small">{t().neverPublic}</p>
    </section>
  )
}

function RoundLevel(props: { round: number }): JSX.Element {
  const t = useText(sharingText)
  const { tournament } = useTournament()
  const round = (): Round | undefined => tournament().rounds[props.round - 1]
  const [level, choose] = useChoice(
    () => round()?.publication ?? 'draft',
    (chosen) => ({
      type: 'publish-round',
      round: props.round,
      level: chosen,
      expect: { pairedAt: round()?.pairedAt ?? null },
    }),
  )
  const options = (): Option<PublicationLevel>[] => optionsOf(PUBLICATION_LEVELS, t().levels)
  return <SelectField label={t().round({ round: props.round })} value={level()} options={options()} onChange={choose} />
}

export function RoundLevels(): JSX.Element {
  const t = useText(sharingText)
  const { tournament } = useTournament()
  const [rule, choose] = useChoice(
    () => tournament().publishing.newRounds,
    (newRounds) => ({ type: 'set-publishing', newRounds }),
  )
  return (
    <section class="card stack">
      <h2>{t().spectatorsSee}</h2>
      <SelectField
        label={t().newRounds}
        hint={t().newRoundsHint}
        value={rule()}
        options={optionsOf(PUBLICATION_LEVELS, { ...t().levels, draft: t().byHand })}
        onChange={choose}
      />
      <div class="round-levels">
        <Index each={tournament().rounds}>{(round) => <RoundLevel round={round().number} />}</Index>
      </div>
    </section>
  )
}
