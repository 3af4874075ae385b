import { type JSX, Suspense } from 'solid-js'
import { filesText } from '#locales/files'
import { download } from '../downloads/download'
import type { Desk, DeskAction, DeskExtension, MenuAction } from '../pairings/desk/extension'
import { lazyPart, useText } from '../ui'
import { PgnDialog } from './PgnDialog'
import { ChangesSinceSent } from './rating/ChangesSinceSent'

const t = useText(filesText)

type DialogProps = { desk: Desk; onClose: () => void }

const ImportResultsDialog = lazyPart(() => import('./ImportResultsDialog'))

const ResultsDialog = (props: DialogProps): JSX.Element => (
  <Suspense>
    <ImportResultsDialog desk={props.desk} onClose={props.onClose} />
  </Suspense>
)

const BoardsDialog = (props: DialogProps): JSX.Element => (
  <PgnDialog round={props.desk.number} onClose={props.onClose} />
)

function menu(desk: Desk): MenuAction[] {
  if (!desk.round) return []
  const pgn = (label: string, round?: number): DeskAction => ({
    label,
    run: () => download(desk.tournament, { format: 'pgn', round }),
  })
  return [
    { group: 'round', label: t().results.open, Dialog: ResultsDialog, disabled: desk.state === 'editing' },
    { group: 'pgn', ...pgn(t().pgn.thisRound, desk.number) },
    { group: 'pgn', ...pgn(t().pgn.allRounds) },
    { group: 'pgn', label: t().pgn.choose, Dialog: BoardsDialog },
  ]
}

const Panel = (props: { desk: Desk }): JSX.Element => <ChangesSinceSent round={props.desk.number} />

export default { order: 20, menu, Panel } satisfies DeskExtension
