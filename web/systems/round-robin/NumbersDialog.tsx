import Dices from 'lucide-solid/icons/dices'
import { type JSX, Show } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import type { NumberingMethod } from '../../../core/systems/round-robin/starting-numbers'
import { useTournament } from '../../api'
import { Button, FormDialog, Notice, type Option, RadioGroup, type SendOptions, useCommand, useText } from '../../ui'
import { NumbersPreview } from './NumbersPreview'
import { createNumbersChoice } from './numbers-choice'
import './round-robin.css'

export interface NumbersDialogProps {
  /** The main button. */
  action: string
  /** Whether round 1 is made next, which fixes the numbers. */
  final?: boolean
  /** What follows once the numbers are saved. The dialog closes if that succeeds. */
  onSaved: () => Promise<boolean> | boolean
  onClose: () => void
  children?: JSX.Element
}

export function NumbersDialog(props: NumbersDialogProps): JSX.Element {
  const t = useText(roundRobinText)
  const live = useTournament()
  const send = useCommand()
  const choice = createNumbersChoice(live.tournament, live.nextSeed)

  function option(value: NumberingMethod): Option<NumberingMethod> {
    const { methods, hints, sameAs } = t().numbers
    const flags = value === 'present' ? choice.presentEquals().map((other) => sameAs[other]) : []
    return { value, label: methods[value], hint: [hints[value], ...flags].join(' ') }
  }

  async function submit(options: SendOptions): Promise<{ ok: boolean }> {
    const [command, { onSaved }] = [choice.command(), props]
    return { ok: !!command && (await send(command, options)).ok && (await onSaved()) }
  }

  return (
    <FormDialog
      title={t().numbers.title}
      description={t().numbers.intro}
      size="wide"
      onClose={props.onClose}
      onSubmit={submit}
      action={props.action}
      incomplete={!choice.command()}
    >
      <Show when={props.final}>
        <Notice tone="warning">{t().numbers.final}</Notice>
      </Show>
      <div class="robin-columns">
        <div class="stack">
          <RadioGroup
            label={t().numbers.method}
            value={choice.state.method}
            options={choice.methods().map(option)}
            onChange={choice.choose}
          />
          <Show when={choice.state.method === 'lot'}>
            <div class="row">
              <Button icon={Dices} disabled={choice.state.seed !== null} onClick={choice.draw}>
                {t().numbers.draw}
              </Button>
              <span class="muted small" role="status">
                {choice.state.seed !== null && t().numbers.seed({ seed: choice.state.seed })}
              </span>
            </div>
          </Show>
        </div>
        <NumbersPreview choice={choice} settings={live.tournament().settings} />
      </div>
      <Show when={choice.state.method === 'hand' && choice.freeNumbers().length > 0}>
        <Notice>{t().numbers.notGiven({ numbers: choice.freeNumbers().join(', ') })}</Notice>
      </Show>
      {props.children}
    </FormDialog>
  )
}
