import { type ComponentProps, For, type JSX, Show } from 'solid-js'
import { conflictsText } from '#locales/conflicts'
import { unsentText } from '#locales/unsent'
import { describeLogEntry } from '../../core/text/log'
import { describeWarning } from '../../core/text/warnings'
import { roundOf } from '../../core/tournament/update'
import { hasBoards } from '../../core/waiting/decide-again'
import { notAmong, replacedBetween } from '../../core/waiting/replaced'
import type { Outbox, Unsent } from '../api'
import type { SecondTry } from '../outbox/second-try'
import { clearToasts, confirm, showFailure, toast, useLanguage, useText } from '../ui'
import type BoardsDialog from './BoardsDialog'
import { describeReplaced } from './replaced'

/** The arbiter's ways on from a refused change. Each sends exactly what was shown, or is refused again. */

export type BoardsChoice = Omit<ComponentProps<typeof BoardsDialog>, 'onClose'>

const MOST_LINES = 12

function Lines<Item>(props: {
  heading: string
  items: readonly Item[]
  describe: (item: Item) => string
}): JSX.Element {
  const t = useText(unsentText)
  return (
    <Show when={props.items.length > 0}>
      <div>
        <p class="muted">{props.heading}</p>
        <For each={props.items.slice(0, MOST_LINES)}>{(item) => <p>{props.describe(item)}</p>}</For>
        <Show when={props.items.length > MOST_LINES}>
          <p>{t().andMore({ count: props.items.length - MOST_LINES })}</p>
        </Show>
      </div>
    </Show>
  )
}

async function confirmAndSend(
  outbox: Outbox,
  { key, effect }: Unsent,
  { before, outcome }: SecondTry,
  title: string,
): Promise<void> {
  const language = useLanguage()()
  const t = unsentText[language]
  if (!outcome.ok) return showFailure(outcome.error)
  const { log, warnings, unsent } = outcome.value
  if (log.length === 0) {
    toast(t.alreadySo)
    return outbox.discard([key])
  }
  const unseen = notAmong(effect.replaced ?? [], replacedBetween(before, outcome.value.tournament))
  const body = (): JSX.Element => (
    <>
      <Lines heading={t.willDo} items={log} describe={(entry) => describeLogEntry(entry, language)} />
      <Lines
        heading={conflictsText[language].wouldOverride}
        items={unseen}
        describe={(each) => describeReplaced(each, before, language)}
      />
    </>
  )
  const ticks = warnings.map((warning) => describeWarning(warning, language))
  if (await confirm({ title, body, ticks, action: t.sendAgain })) await outbox.replace(key, unsent)
}

export async function checkAndSend(outbox: Outbox, refused: Unsent, title: string): Promise<void> {
  const tried = await outbox.tryAgain(refused)
  if (tried) await confirmAndSend(outbox, refused, tried, title)
}

function causeOf({ before, outcome }: SecondTry, round: number): BoardsChoice['cause'] {
  if (outcome.ok) return 'changed'
  if (outcome.error.code === 'round-has-results') return 'played'
  return roundOf(before, round) ? 'colleague' : 'unpairable'
}

const wasStopped = ({ outcome }: SecondTry): boolean => !outcome.ok && outcome.error.code === 'job-cancelled'

/** Nothing, if the server has or would give the same boards after all. The pairing then only needs its ticks. */
export async function boardsChoice(outbox: Outbox, refused: Unsent, title: string): Promise<BoardsChoice | undefined> {
  const printed = refused.effect.rounds ?? []
  const [engine, own] = [await outbox.tryAgain(refused), await outbox.tryAgain(refused, 'own-boards')]
  if (!engine || !own || wasStopped(engine) || wasStopped(own)) return undefined
  const { before, outcome } = engine
  const theirs = outcome.ok ? outcome.value.tournament : before
  if (hasBoards(theirs, printed)) return void (await confirmAndSend(outbox, refused, outcome.ok ? engine : own, title))
  const cause = causeOf(engine, printed[0]?.number ?? 0)
  clearToasts()
  return {
    printed,
    theirs: !outcome.ok && cause === 'unpairable' ? outcome.error : theirs,
    cause,
    keeping: own.outcome.ok ? { warnings: own.outcome.value.warnings } : { refusal: own.outcome.error },
    laterChanges: outbox.unsent().filter(({ order }) => order > refused.order).length,
    onKeep(reason) {
      const unsent = own.outcome.ok ? own.outcome.value.unsent : undefined
      if (unsent?.command.type !== 'keep-boards') return
      void outbox.replace(refused.key, { ...unsent, command: { ...unsent.command, reason } })
    },
    onTakeTheirs() {
      if (!outcome.ok) void outbox.discard([refused.key])
      else if (outcome.value.warnings.length > 0) void confirmAndSend(outbox, refused, engine, title)
      else void outbox.replace(refused.key, outcome.value.unsent)
    },
  }
}
