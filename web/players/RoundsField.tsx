import { Index, type JSX } from 'solid-js'
import { playersText } from '#locales/players'
import { useTournament } from '../api'
import { Button, TextField, useText } from '../ui'
import { readRounds, writeRounds } from './round-list'

interface RoundsFieldProps {
  hint?: string
  value: string
  onChange: (value: string) => void
}

/** Rounds, typed or tapped. */
export function RoundsField(props: RoundsFieldProps): JSX.Element {
  const t = useText(playersText)
  const live = useTournament()
  const roundCount = (): number => live.tournament().settings.roundCount
  const chosen = (): number[] | null => readRounds(props.value, roundCount())

  function toggle(round: number): void {
    const rounds = chosen() ?? []
    props.onChange(writeRounds(rounds.includes(round) ? rounds.filter((other) => other !== round) : [...rounds, round]))
  }

  return (
    <div class="stack tight">
      <TextField
        label={t().rounds}
        hint={props.hint ?? t().roundsHint}
        error={chosen() ? undefined : t().notRounds({ lastRound: roundCount() })}
        value={props.value}
        onChange={props.onChange}
      />
      <div class="round-chips">
        <Index each={Array.from({ length: roundCount() })}>
          {(_, index) => (
            <Button
              size="small"
              tabindex="-1"
              aria-label={t().round({ round: index + 1 })}
              aria-pressed={chosen()?.includes(index + 1) ?? false}
              onClick={() => toggle(index + 1)}
            >
              {index + 1}
            </Button>
          )}
        </Index>
      </div>
    </div>
  )
}
