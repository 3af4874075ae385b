import Send from 'lucide-solid/icons/send'
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { termsText } from '#locales/terms'
import { sentFile } from '../../../core/formats/exports/file'
import { hasRole } from '../../../core/tournament/decision'
import { hindranceOf, lateGames } from '../../../core/tournament/reported-games'
import { useTournament } from '../../api'
import { saveFile } from '../../downloads/save'
import { NeedsServer } from '../../frame/NeedsServer'
import { Button, formatDateTime, Notice, useCommand, useLanguage, useText } from '../../ui'
import { ChangesSinceSent } from './ChangesSinceSent'
import { SendDialog } from './SendDialog'

function Receipts(): JSX.Element {
  const t = useText(filesText)
  const language = useLanguage()
  const live = useTournament()
  return (
    <ul class="item-list">
      <For each={live.tournament().reporting.receipts}>
        {(receipt) => {
          const { rounds, games, lateMonth, at, by } = receipt
          return (
            <li>
              <div>
                {lateMonth
                  ? t().rating.late({ games: games.length, month: lateMonth })
                  : t().rating.receipt({ rounds: rounds.join(', '), count: rounds.length, games: games.length })}
                <p class="muted small">{t().rating.sentBy({ name: by, time: formatDateTime(at, language()) })}</p>
              </div>
              <Button size="small" onClick={() => saveFile(sentFile(live.tournament(), receipt))}>
                {t().rating.sentFile}
              </Button>
            </li>
          )
        }}
      </For>
    </ul>
  )
}

export function RatingReport(): JSX.Element {
  const t = useText(filesText)
  const reasons = useText(termsText)
  const send = useCommand()
  const { tournament, role } = useTournament()
  const [sending, setSending] = createSignal<{ lateMonth: string | null }>()
  const states = createMemo(() => tournament().rounds.map((round) => hindranceOf(tournament(), round)))
  const late = createMemo(() => lateGames(tournament()).map(({ date }) => date.slice(0, 7)))
  const maySend = (): boolean => hasRole(role(), 'editor') && tournament().reporting.reports

  function outlook(): string {
    const ready = states().flatMap((state, index) => (state === null ? [index + 1] : []))
    const waiting = states().findIndex((state) => state !== null && state !== 'sent')
    const hindrance = states()[waiting]
    return [
      ready.length > 0 ? t().rating.ready({ rounds: ready.join(', '), count: ready.length }) : t().rating.nothingReady,
      hindrance ? t().rating.waits({ round: waiting + 1, reason: reasons().hindrances[hindrance] }) : '',
    ].join(' ')
  }

  return (
    <section class="card stack tight">
      <h2>{t().rating.title}</h2>
      <p class="muted small">{t().rating.help}</p>
      <Show when={!tournament().reporting.reports}>
        <Notice
          actions={
            <Show when={hasRole(role(), 'editor')}>
              <Button size="small" onClick={() => send({ type: 'declare-reporting' })}>
                {t().rating.declare}
              </Button>
            </Show>
          }
        >
          {t().rating.isCopy}
        </Notice>
      </Show>
      <ChangesSinceSent />
      <p>{outlook()}</p>
      <Show when={maySend()}>
        <NeedsServer what={t().rating.needsServer}>
          <div class="row">
            <Button icon={Send} disabled={!states().includes(null)} onClick={() => setSending({ lateMonth: null })}>
              {t().rating.send}
            </Button>
            <For each={[...new Set(late())].sort()}>
              {(month) => (
                <Button icon={Send} onClick={() => setSending({ lateMonth: month })}>
                  {t().rating.late({ games: late().filter((each) => each === month).length, month })}…
                </Button>
              )}
            </For>
          </div>
        </NeedsServer>
      </Show>
      <Show when={tournament().reporting.receipts.length > 0}>
        <Receipts />
      </Show>
      <Show when={sending()} keyed>
        {({ lateMonth }) => <SendDialog lateMonth={lateMonth} onClose={() => setSending()} />}
      </Show>
    </section>
  )
}
