import type { JSX } from 'solid-js'
import { type Points, toDecimal, toPoints } from '../../core/model/points'
import { NumberField } from './fields'

interface PointsFieldProps {
  label: string
  hint?: string
  disabled?: boolean
  value: Points
  onChange: (value: Points) => void
}

/** Typed as a decimal, held in hundredths. An emptied field counts as nothing, and is left empty to type in. */
export function PointsField(props: PointsFieldProps): JSX.Element {
  let emptied = false
  return (
    <NumberField
      {...props}
      min={0}
      max={99.9}
      step={0.1}
      placeholder="0"
      value={props.value === 0 && emptied ? null : toDecimal(props.value)}
      onChange={(decimal) => {
        emptied = decimal === null
        props.onChange(toPoints(decimal ?? 0))
      }}
    />
  )
}
