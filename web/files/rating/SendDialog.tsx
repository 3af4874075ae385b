import '../styles/parts.css'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { type ReportGap, reportGaps } from '../../../core/commands/reporting/check'
import { sentFile } from '../../../core/formats/exports/file'
import type { Receipt, Round, SentGame } from '../../../core/model'
import { hindranceOf, lateGames, reportedGames } from '../../../core/tournament/reported-games'
import { useTournament } from '../../api'
import { saveFile } from '../../downloads/save'
import { ServerNotice, useServerLack } from '../../frame/NeedsServer'
import { Checkbox, FormDialog, Notice, RadioGroup, type SendOptions, toast, useCommand, useText } from '../../ui'

const NAMES_SHOWN = 6

function Gaps(props: { gaps: readonly ReportGap[] }): JSX.Element {
  const t = useText(filesText)
  const live = useTournament()
  function who(gap: ReportGap): string {
    if (!('players' in gap)) return ''
    const names = gap.players.slice(0, NAMES_SHOWN).map(({ name }) => name)
    const more = gap.players.length - names.length
    return `: ${names.join('; ')}${more > 0 ? ` ${t().andMore({ count: more })}` : ''}`
  }
  return (
    <Show when={props.gaps.length > 0} fallback={<Notice tone="success">{t().rating.complete}</Notice>}>
      <Notice tone="warning" title={t().rating.gapsTitle}>
        <ul class="file-findings" tabindex="0">
          <For each={props.gaps}>
            {(gap) => (
              <li>
                <a href={`/tournaments/${live.id}/${'players' in gap ? 'players' : 'settings'}`}>
                  {t().rating.gaps[gap.kind]}
                </a>
                {who(gap)}
              </li>
            )}
          </For>
        </ul>
      </Notice>
    </Show>
  )
}

/** Sends complete rounds or, given a month, the late games of that month. */
export function SendDialog(props: { lateMonth: string | null; onClose: () => void }): JSX.Element {
  const t = useText(filesText)
  const live = useTournament()
  const send = useCommand()
  const lack = useServerLack()
  const [format, setFormat] = createSignal<Receipt['format']>('trf26')
  const [leftOut, setLeftOut] = createSignal<Record<number, boolean>>({})
  const ready = createMemo(() => live.tournament().rounds.filter((round) => !hindranceOf(live.tournament(), round)))
  const chosen = (): Round[] => ready().filter(({ number }) => !leftOut()[number])

  const games = createMemo((): SentGame[] => {
    const month = props.lateMonth
    if (!month) return chosen().flatMap(reportedGames)
    return lateGames(live.tournament()).flatMap(({ game, date }) => (date.startsWith(month) ? [game] : []))
  })

  async function sendFile(options: SendOptions): Promise<{ ok: boolean }> {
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
      action={t().rating.sendGames({ count: games().length })}
      incomplete={games().length === 0 || !!lack()}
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
          { value: 'trf26', label: 'TRF-2026', hint: t().rating.formats.trf26 },
          { value: 'trf16', label: 'TRF16', hint: t().rating.formats.trf16 },
        ]}
      />
      <Gaps gaps={reportGaps(live.tournament(), games())} />
    </FormDialog>
  )
}
