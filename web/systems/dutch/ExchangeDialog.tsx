import { createMemo, createSignal, type JSX } from 'solid-js'
import { dutchText } from '#locales/dutch'
import type { Player, PlayerId } from '../../../core/model'
import { exchangePartnersOf } from '../../../core/systems/dutch/commands'
import { useTournament } from '../../api'
import { FormDialog, SelectField, useCommand, useText } from '../../ui'

export function ExchangeDialog(props: { player: Player; onClose: () => void }): JSX.Element {
  const t = useText(dutchText)
  const live = useTournament()
  const send = useCommand()
  const partners = createMemo(() => exchangePartnersOf(live.tournament(), props.player))
  const [chosen, setChosen] = createSignal<PlayerId>()
  const other = (): PlayerId => chosen() ?? partners()[0]?.id ?? props.player.id
  return (
    <FormDialog
      title={t().exchangeOf({ name: props.player.name })}
      description={t().exchangeHelp}
      action={t().exchangeAction}
      onSubmit={(options) => send({ type: 'exchange-numbers', players: [props.player.id, other()] }, options)}
      onClose={props.onClose}
    >
      <SelectField
        label={t().exchangeWith}
        options={partners().map(({ id, name, pairingNumber }) => ({ value: id, label: `${pairingNumber}. ${name}` }))}
        value={other()}
        onChange={setChosen}
      />
    </FormDialog>
  )
}
