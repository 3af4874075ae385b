import { type JSX, Show } from 'solid-js'
import { standingsText } from '#locales/standings'
import type { TeamScore } from '../../core/standings/scores/team-scores'
import { definitionOf, type TieBreak, type Variant } from '../../core/standings/tie-breaks/codes'
import { Checkbox, type Option, SelectField, useText } from '../ui'

interface OptionsProps {
  tieBreak: TieBreak
  teams: boolean
  onChange: (tieBreak: TieBreak) => void
}

export function hasOptions({ name }: TieBreak, teams: boolean): boolean {
  const { variants, eitherScore } = definitionOf(name)
  return variants.length > 0 || (teams && !!eitherScore)
}

const span = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index)

/** The modifiers of C.07 Article 14 that this tie-break takes. */
export function TieBreakOptions(props: OptionsProps): JSX.Element {
  const t = useText(standingsText)
  const takes = (variant: Variant): boolean => definitionOf(props.tieBreak.name).variants.includes(variant)
  const change = (changes: Partial<TieBreak>): void => props.onChange({ ...props.tieBreak, ...changes })

  /** A median is listed as a negative cut, so that one number names each choice. */
  function cuts(): Option<number>[] {
    const counts = span(1, Math.max(2, props.tieBreak.cut))
    return [
      { value: 0, label: t().cutNothing },
      ...counts.map((count) => ({ value: count, label: t().cutLow({ count }) })),
      ...(takes('M') ? counts.map((count) => ({ value: -count, label: t().cutBoth({ count }) })) : []),
    ]
  }
  function limits(): Option<number>[] {
    const reach = Math.max(4, Math.abs(props.tieBreak.limit))
    return span(-reach, reach).map((value) => ({ value, label: value > 0 ? `+${value}` : String(value) }))
  }
  const divisors = (): Option<number | null>[] =>
    [null, ...span(1, Math.max(12, props.tieBreak.divisor ?? 0))].map((value) => ({ value, label: `${value ?? '–'}` }))
  const scores = (): Option<TeamScore | null>[] =>
    ([null, 'MP', 'GP'] as const).map((value) => ({ value, label: t().scores[value ?? 'primary'] }))

  return (
    <div class="tie-break-options">
      <Show when={props.teams && definitionOf(props.tieBreak.name).eitherScore}>
        <SelectField
          label={t().score}
          value={props.tieBreak.score}
          options={scores()}
          onChange={(score) => change({ score })}
        />
      </Show>
      <Show when={takes('C')}>
        <SelectField
          label={t().cut}
          value={props.tieBreak.median ? -props.tieBreak.cut : props.tieBreak.cut}
          options={cuts()}
          onChange={(cut) => change({ cut: Math.abs(cut), median: cut < 0 })}
        />
      </Show>
      <Show when={takes('L')}>
        <SelectField
          label={t().limit}
          value={props.tieBreak.limit}
          options={limits()}
          onChange={(limit) => change({ limit })}
        />
      </Show>
      <Show when={takes('K')}>
        <SelectField
          label={t().divisor}
          value={props.tieBreak.divisor}
          options={divisors()}
          onChange={(divisor) => change({ divisor })}
        />
      </Show>
      <Show when={takes('P')}>
        <Checkbox
          label={t().forfeitsAsPlayed}
          checked={props.tieBreak.forfeitsAsPlayed}
          onChange={(forfeitsAsPlayed) => change({ forfeitsAsPlayed })}
        />
      </Show>
      <Show when={takes('F')}>
        <Checkbox label={t().fore} checked={props.tieBreak.fore} onChange={(fore) => change({ fore })} />
      </Show>
      <Show when={takes('R')}>
        <Checkbox
          label={t().reversed}
          checked={props.tieBreak.reversed}
          onChange={(reversed) => change({ reversed })}
        />
      </Show>
    </div>
  )
}
