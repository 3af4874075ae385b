import { For, type JSX, Show } from 'solid-js'
import { type KeizerTableText, keizerTableText } from '#locales/keizer-table'
import { formatFraction, type Notation } from '../../../../core/systems/keizer/ladder/fraction'
import type { LadderRanking, LadderRow, RoundWorth } from '../../../../core/systems/keizer/ladder/ranking'
import type { Language } from '../../../../locales/languages'

function sum({ share, value }: RoundWorth, notation: Notation): string {
  const [numerator, denominator] = share
  if (numerator === 0 || numerator === denominator) return ''
  const short = formatFraction(share)
  return `${short.length === 1 ? short : `${numerator}/${denominator}`} × ${formatFraction(value, notation)}`
}

interface WorkingProps {
  ladder: LadderRanking
  row: LadderRow
  language: Language
}

/** What each round is worth to one player today. The lines add up to the total. */
export function KeizerWorking(props: WorkingProps): JSX.Element {
  const t = (): KeizerTableText => keizerTableText[props.language]
  return (
    <ul class="keizer-working" aria-label={t().totalOf({ name: props.row.name })}>
      <Show when={props.ladder.addOwnValue}>
        <li>
          <span />
          <span>{t().ownValue}</span>
          <span />
          <b>{formatFraction(props.row.value, props.ladder.notation)}</b>
        </li>
      </Show>
      <For each={props.row.worths} fallback={<li class="muted">{t().nothingYet}</li>}>
        {(round) => (
          <li>
            <span>{t().round({ round: round.round })}</span>
            <span>{[t().kinds[round.kind], round.opponent].filter(Boolean).join(' · ')}</span>
            <span>{sum(round, props.ladder.notation)}</span>
            <b>{formatFraction(round.worth, props.ladder.notation)}</b>
          </li>
        )}
      </For>
    </ul>
  )
}
