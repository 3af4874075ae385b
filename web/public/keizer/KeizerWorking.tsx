import { For, type JSX, Show } from 'solid-js'
import { formatFraction } from '../../../core/standings/keizer/fraction'
import type { KeizerRow, RoundWorth } from '../../../core/standings/keizer/table'
import type { Language } from '../../../core/text/catalogue'
import { keizerTableText } from './text'

function sum({ share, value }: RoundWorth): string {
  const [numerator, denominator] = share
  if (numerator === 0 || numerator === denominator) return ''
  const short = formatFraction(share)
  return `${short.length === 1 ? short : `${numerator}/${denominator}`} × ${formatFraction(value)}`
}

/** What each round is worth to one player today. The lines add up to the total. */
export function KeizerWorking(props: { row: KeizerRow; addOwnValue: boolean; language: Language }): JSX.Element {
  const t = (): (typeof keizerTableText)['en'] => keizerTableText[props.language]
  return (
    <ul class="keizer-working" aria-label={t().totalOf(props.row.name)}>
      <Show when={props.addOwnValue}>
        <li>
          <span />
          <span>{t().ownValue}</span>
          <span />
          <b>{formatFraction(props.row.value)}</b>
        </li>
      </Show>
      <For each={props.row.rounds} fallback={<li class="muted">{t().nothingYet}</li>}>
        {(round) => (
          <li>
            <span class="muted">{t().round(round.round)}</span>
            <span>{[t().kinds[round.kind], round.opponent].filter(Boolean).join(' · ')}</span>
            <span class="muted">{sum(round)}</span>
            <b>{formatFraction(round.worth)}</b>
          </li>
        )}
      </For>
    </ul>
  )
}
