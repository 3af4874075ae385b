import { createSignal, type JSX } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import { uiText } from '#locales/ui'
import type { DeskDialog } from '../../pairings/desk/extension'
import { TextField, useCommand, useText } from '../../ui'
import { NumbersDialog } from './NumbersDialog'

export const PairScheduleDialog: DeskDialog = (props): JSX.Element => {
  const t = useText(roundRobinText)
  const send = useCommand()
  const pair = async (): Promise<boolean> =>
    (await send({ type: 'pair-round', round: 1 }, { action: t().pairSchedule })).ok
  return <NumbersDialog final action={t().pairSchedule} onSaved={pair} onClose={props.onClose} />
}

export const FirstRoundByHandDialog: DeskDialog = (props): JSX.Element => {
  const t = useText(roundRobinText)
  const ui = useText(uiText)
  const send = useCommand()
  const [reason, setReason] = createSignal('')
  const open = async (): Promise<boolean> =>
    (
      await send(
        { type: 'open-round-robin-round', round: 1, reason: reason() },
        { action: t().pairByHand({ round: 1 }) },
      )
    ).ok
  return (
    <NumbersDialog final action={t().pairByHand({ round: 1 })} onSaved={open} onClose={props.onClose}>
      <TextField label={ui().reason} hint={t().pairByHandBody} maxLength={200} value={reason()} onChange={setReason} />
    </NumbersDialog>
  )
}
