import type { JSX } from 'solid-js'
import type { DeskExtension } from '../../pairings/desk/extension'
import { PairingsPage } from '../../pairings/PairingsPage'

const EXTENSIONS = Object.values(
  import.meta.glob<DeskExtension>('../../**/desk.tsx', { eager: true, import: 'default' }),
)

export default function Pairings(): JSX.Element {
  return <PairingsPage extensions={EXTENSIONS} />
}
