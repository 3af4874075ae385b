import type { JSX } from 'solid-js'
import { PairingsPage } from '../../pairings/PairingsPage'
import { DESK_EXTENSIONS } from './desk-extensions'

export default function Pairings(): JSX.Element {
  return <PairingsPage extensions={DESK_EXTENSIONS} />
}
