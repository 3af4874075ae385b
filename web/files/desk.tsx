import { type JSX, Suspense } from 'solid-js'
import { filesText } from '#locales/files'
import type { ExportQuery } from '../../schema/routes/export'
import { download, exportUrl } from '../api/downloads'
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
  const pgn = (label: string, query: ExportQuery): DeskAction => ({
    label,
    run: () => download(exportUrl(desk.id, 'pgn', query)),
  })
  return [
    { group: 'round', label: t().results.open, Dialog: ResultsDialog, disabled: desk.state === 'editing' },
    { group: 'pgn', ...pgn(t().pgn.thisRound, { round: desk.number }) },
    { group: 'pgn', ...pgn(t().pgn.allRounds, {}) },
    { group: 'pgn', label: t().pgn.choose, Dialog: BoardsDialog },
  ]
}

const Panel = (props: { desk: Desk }): JSX.Element => <ChangesSinceSent round={props.desk.number} />

export default { order: 20, menu, Panel } satisfies DeskExtension
