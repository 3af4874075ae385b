import { For, type JSX, Show } from 'solid-js'
import { formatFraction, type Notation } from '../../../core/standings/keizer/fraction'
import type { KeizerRow, RoundWorth } from '../../../core/standings/keizer/table'
import type { Language } from '../../../locales/languages'
import { keizerTableText } from './text'

function sum({ share, value }: RoundWorth, notation?: Notation): string {
  const [numerator, denominator] = share
  if (numerator === 0 || numerator === denominator) return ''
  const short = formatFraction(share)
  return `${short.length === 1 ? short : `${numerator}/${denominator}`} × ${formatFraction(value, notation)}`
}

interface WorkingProps {
  row: KeizerRow
  addOwnValue: boolean
  notation?: Notation
  language: Language
}

/** What each round is worth to one player today. The lines add up to the total. */
export function KeizerWorking(props: WorkingProps): JSX.Element {
  const t = (): (typeof keizerTableText)['en'] => keizerTableText[props.language]
  return (
    <ul class="keizer-working" aria-label={t().totalOf(props.row.name)}>
      <Show when={props.addOwnValue}>
        <li>
          <span />
          <span>{t().ownValue}</span>
          <span />
          <b>{formatFraction(props.row.value, props.notation)}</b>
        </li>
      </Show>
      <For each={props.row.rounds} fallback={<li class="muted">{t().nothingYet}</li>}>
        {(round) => (
          <li>
            <span class="muted">{t().round(round.round)}</span>
            <span>{[t().kinds[round.kind], round.opponent].filter(Boolean).join(' · ')}</span>
            <span class="muted">{sum(round, props.notation)}</span>
            <b>{formatFraction(round.worth, props.notation)}</b>
          </li>
        )}
      </For>
    </ul>
  )
}
