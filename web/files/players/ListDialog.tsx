import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import type { FileRefusal } from '../../../core/facts/files'
import * as lists from '../../../core/formats/players'
import type { Table } from '../../../core/formats/table'
import { type ReadTable, readTableFile, readTableText } from '../../../core/formats/table-file'
import { describeFileRefusal } from '../../../core/text/files'
import { FormDialog, Notice, SelectField, type SendOptions, TextArea, useLanguage, useText } from '../../ui'
import { FilePicker } from '../../ui/FilePicker'
import { PlayerPreview } from './PlayerPreview'
import '../styles/parts.css'

interface ListDialogProps {
  asTeams?: boolean
  /** A row that looks like one of these starts out unticked. */
  entered: readonly lists.ListedDetails[]
  onAdd: (taken: readonly lists.ListedPlayer[], options: SendOptions) => Promise<{ ok: boolean }>
  onClose: () => void
}

/** Reads a list of players that is pasted or picked, and shows what it found. */
export default function ListDialog(props: ListDialogProps): JSX.Element {
  const t = useText(filesText)
  const language = useLanguage()
  const [pasted, setPasted] = createSignal('')
  const [fileName, setFileName] = createSignal<string>()
  const [table, setTable] = createSignal<Table>([])
  const [unreadable, setUnreadable] = createSignal<FileRefusal>()
  const [layout, setLayout] = createSignal<lists.Layout>({ firstRow: 0, columns: [] })
  const [dayOrder, setDayOrder] = createSignal<lists.DayOrder | null>(null)
  const [choices, setChoices] = createSignal<Record<number, boolean>>({})

  function take(read: ReadTable): void {
    const rows = read.ok ? read.value.table : []
    setUnreadable(read.ok ? undefined : read.error)
    setTable(props.asTeams ? rows : lists.withRatingsApart(rows))
    setLayout(lists.guessLayout(table(), props.asTeams))
    setChoices({})
  }

  function paste(text: string): void {
    setPasted(text)
    setFileName()
    take(readTableText(text))
  }

  async function pick(file: File): Promise<void> {
    take(await readTableFile(new Uint8Array(await file.arrayBuffer())))
    setPasted('')
    setFileName(file.name)
  }

  const list = createMemo(() =>
    lists.readPlayers(table(), layout(), {
      today: new Date().toISOString(),
      entered: props.entered,
      dayOrder: dayOrder(),
    }),
  )
  const read = (): lists.PlayerList => {
    const outcome = list()
    return outcome.ok ? outcome.value : { players: [], dayOrderInDoubt: false }
  }
  const refusal = (): FileRefusal | undefined => {
    const outcome = list()
    if (!outcome.ok) return outcome.error
    return (
      unreadable() ??
      ((fileName() || pasted().trim()) && outcome.value.players.length === 0 ? { code: 'no-players' } : undefined)
    )
  }
  const isUsable = ({ details, team }: lists.ListedPlayer): boolean => (props.asTeams ? team : details.name) !== ''
  const isTaken = (listed: lists.ListedPlayer): boolean =>
    isUsable(listed) && (choices()[listed.row] ?? listed.duplicateOf === null)
  const taken = createMemo(() => read().players.filter(isTaken))

  return (
    <FormDialog
      title={props.asTeams ? t().teams.title : t().players.title}
      size="full"
      action={
        props.asTeams
          ? t().teams.add({ count: lists.teamsOf(taken()).length })
          : t().players.add({ count: taken().length })
      }
      incomplete={taken().length === 0}
      onSubmit={(options) => props.onAdd(taken(), options)}
      onClose={props.onClose}
    >
      <div class="file-sources">
        <TextArea
          label={(props.asTeams ? t().teams : t().players).paste}
          placeholder={(props.asTeams ? t().teams : t().players).example}
          value={pasted()}
          onChange={paste}
          wrap="off"
        />
        <FilePicker label={t().players.file} chosen={fileName()} onPick={pick} />
      </div>
      <Show when={refusal()}>{(why) => <Notice tone="danger">{describeFileRefusal(why(), language())}</Notice>}</Show>
      <Show when={read().dayOrderInDoubt}>
        <Notice
          tone="warning"
          actions={
            <SelectField
              label={t().players.dayOrder}
              hideLabel
              value={dayOrder()}
              onChange={setDayOrder}
              options={([null, 'dmy', 'mdy'] as const).map((value) => ({
                value,
                label: t().players.dayOrders[value ?? 'year'],
              }))}
            />
          }
        >
          {t().players.dayOrderInDoubt}
        </Notice>
      </Show>
      <Show when={read().players.length > 0}>
        <PlayerPreview
          table={table()}
          layout={layout()}
          players={read().players}
          asTeams={props.asTeams ?? false}
          isUsable={isUsable}
          isTaken={isTaken}
          onTake={(row, take) => setChoices({ ...choices(), [row]: take })}
          onLayout={setLayout}
        />
      </Show>
    </FormDialog>
  )
}
