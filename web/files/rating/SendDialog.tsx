import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { checkReport } from '../../../core/commands/reporting/check'
import { reportOfLateGames, reportOfRounds } from '../../../core/commands/reporting/report'
import { sentFile } from '../../../core/formats/exports/file'
import type { ReportFormat, Round } from '../../../core/model'
import { hindranceOf } from '../../../core/tournament/reported-games'
import { useTournament } from '../../api'
import { saveFile } from '../../downloads/save'
import { ServerNotice, useServerLack } from '../../frame/NeedsServer'
import { Checkbox, FormDialog, RadioGroup, type SendOptions, toast, useCommand, useText } from '../../ui'
import { Findings } from './Findings'
import { type Save, Saves } from './typing'

const FORMAT_NAMES: Record<ReportFormat, string> = { trf26: 'TRF-2026', trf16: 'TRF16' }

/** Sends complete rounds or, given a month, the late games of that month. */
export function SendDialog(props: { lateMonth: string | null; onClose: () => void }): JSX.Element {
  const t = useText(filesText)
  const live = useTournament()
  const send = useCommand()
  const lack = useServerLack()
  const [format, setFormat] = createSignal<ReportFormat>('trf26')
  const [leftOut, setLeftOut] = createSignal<Record<number, boolean>>({})
  const ready = createMemo(() => live.tournament().rounds.filter((round) => !hindranceOf(live.tournament(), round)))
  const chosen = (): Round[] => ready().filter(({ number }) => !leftOut()[number])

  const report = createMemo(() =>
    props.lateMonth
      ? reportOfLateGames(live.tournament(), props.lateMonth)
      : reportOfRounds(live.tournament(), chosen()),
  )
  const check = createMemo(() => checkReport(live.tournament(), report(), format()))
  const saves = new Set<Save>()

  async function sendFile(options: SendOptions): Promise<{ ok: boolean }> {
    for (const save of saves) if (!(await save())) return { ok: false }
    const month = props.lateMonth
    const rounds = chosen().map(({ number }) => number)
    const command = month ? ({ type: 'send-late-games', month } as const) : ({ type: 'send-report', rounds } as const)
    const sent = await send({ ...command, format: format() }, options)
    if (!sent.ok) return sent
    const receipt = live.tournament().reporting.receipts.at(-1)
    if (receipt) saveFile(sentFile(live.tournament(), receipt))
    toast(t().rating.passItOn)
    return sent
  }

  return (
    <FormDialog
      title={t().rating.sendTitle}
      description={props.lateMonth ? t().rating.lateHelp : t().rating.uploadsNothing}
      size="wide"
      action={t().rating.sendGames({ count: report().games.length })}
      incomplete={report().games.length === 0 || !!lack()}
      onSubmit={sendFile}
      onClose={props.onClose}
    >
      <ServerNotice what={t().rating.needsServer} lack={lack()} />
      <Show when={!props.lateMonth}>
        <fieldset>
          <legend class="field-label">{t().importing.rounds}</legend>
          <div class="fields short">
            <For each={ready().map(({ number }) => number)}>
              {(number) => (
                <Checkbox
                  label={t().round({ round: number })}
                  checked={!leftOut()[number]}
                  onChange={(isIn) => setLeftOut({ ...leftOut(), [number]: !isIn })}
                />
              )}
            </For>
          </div>
        </fieldset>
      </Show>
      <RadioGroup
        label={t().rating.format}
        value={format()}
        onChange={setFormat}
        options={[
          { value: 'trf26', label: FORMAT_NAMES.trf26, hint: t().rating.formats.trf26 },
          { value: 'trf16', label: FORMAT_NAMES.trf16, hint: t().rating.formats.trf16 },
        ]}
      />
      <p class="muted small">{t().rating.plainLetters}</p>
      <Show when={report().games.length > 0}>
        <Saves.Provider value={saves}>
          <Findings check={check()} format={FORMAT_NAMES[format()]} />
        </Saves.Provider>
      </Show>
    </FormDialog>
  )
}
