import type { JSX } from 'solid-js'
import { useMovesExtension } from '../../moves/from-section'
import type { PlayersExtension } from '../../players/extension'
import { PlayersPage } from '../../players/PlayersPage'

const EXTENSIONS = Object.values(
  import.meta.glob<PlayersExtension>('../../systems/*/players.tsx', { eager: true, import: 'default' }),
)

export default function Players(): JSX.Element {
  const extensions = [...EXTENSIONS, useMovesExtension()]
  return <PlayersPage extensions={extensions} />
}
