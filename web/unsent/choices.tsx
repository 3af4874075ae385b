import { type ComponentProps, For, type JSX } from 'solid-js'
import { unsentText } from '#locales/unsent'
import type { Refusal } from '../../core/facts/refusals'
import type { Tournament } from '../../core/model'
import { newRound } from '../../core/model/defaults'
import { describeLogEntry } from '../../core/text/log'
import { describeWarning } from '../../core/text/warnings'
import type { PrintedRound } from '../../core/tournament/printed-round'
import { roundOf } from '../../core/tournament/update'
import { hasBoards } from '../../core/waiting/decide-again'
import type { Outbox, Unsent } from '../api'
import type { SecondTry } from '../api/second-try'
import { confirm, showFailure, toast, useLanguage } from '../ui'
import type BoardsDialog from './BoardsDialog'

/** The arbiter's ways on from a refused change. Each sends exactly what was shown, or is refused again. */

export type BoardsChoice = Omit<ComponentProps<typeof BoardsDialog>, 'onClose'>

const MOST_LINES = 12

async function confirmAndSend(outbox: Outbox, { key }: Unsent, { outcome }: SecondTry, title: string): Promise<void> {
  const language = useLanguage()()
  const t = unsentText[language]
  if (!outcome.ok) return showFailure(outcome.error)
  const { log, warnings, unsent } = outcome.value
  if (log.length === 0) {
    toast(t.alreadySo)
    return outbox.discard([key])
  }
  const lines = [t.willDo, ...log.slice(0, MOST_LINES).map((entry) => describeLogEntry(entry, language))]
  if (log.length > MOST_LINES) lines.push(t.andMore({ count: log.length - MOST_LINES }))
  const body = (): JSX.Element => <For each={lines}>{(line) => <p>{line}</p>}</For>
  const ticks = warnings.map((warning) => describeWarning(warning, language))
  if (await confirm({ title, body, ticks, action: t.sendAgain })) await outbox.replace(key, unsent)
}

export async function checkAndSend(outbox: Outbox, refused: Unsent, title: string): Promise<void> {
  const tried = await outbox.tryAgain(refused)
  if (tried) await confirmAndSend(outbox, refused, tried, title)
}

/** The rounds as they are on the wall, even where the server could not take them. */
function withPrinted(before: Tournament, printed: PrintedRound[]): Tournament {
  const rounds = [...before.rounds]
  for (const { boards, matches, ...rest } of printed) {
    rounds[rest.number - 1] = newRound({
      ...rest,
      system: before.settings.system,
      origin: 'hand',
      pairedAt: null,
      boards: boards.map((board) => ({ ...board, result: null })),
      matches: matches.map((match) => ({ ...match, forfeitedBy: null, score: null })),
    })
  }
  return { ...before, rounds }
}

/** Nothing, if the engine gives the same boards after all. The pairing then only needs its ticks. */
export async function boardsChoice(outbox: Outbox, refused: Unsent, title: string): Promise<BoardsChoice | undefined> {
  const printed = refused.effect.rounds ?? []
  const [engine, own] = [await outbox.tryAgain(refused), await outbox.tryAgain(refused, 'own-boards')]
  if (!engine || !own) return undefined
  const { before, outcome } = engine
  if (outcome.ok && hasBoards(outcome.value.tournament, printed)) {
    return void (await confirmAndSend(outbox, refused, engine, title))
  }
  const isPairedByColleague = !outcome.ok && !!roundOf(before, printed[0]?.number ?? 0)

  const ifNotPairable = (why: Refusal): Tournament | Refusal => (isPairedByColleague ? before : why)

  function takeTheirs(): Promise<void> {
    if (!outcome.ok) return outbox.discard([refused.key])
    const { warnings, unsent } = outcome.value
    return warnings.length > 0 && engine
      ? confirmAndSend(outbox, refused, engine, title)
      : outbox.replace(refused.key, unsent)
  }

  return {
    mine: own.outcome.ok ? own.outcome.value.tournament : withPrinted(before, printed),
    theirs: outcome.ok ? outcome.value.tournament : ifNotPairable(outcome.error as Refusal),
    rounds: printed.map(({ number }) => number),
    isPairedByColleague,
    keeping: own.outcome.ok ? { warnings: own.outcome.value.warnings } : { refusal: own.outcome.error as Refusal },
    laterChanges: outbox.unsent().filter(({ order }) => order > refused.order).length,
    onKeep(_, reason) {
      if (!own.outcome.ok) return
      const { unsent } = own.outcome.value
      void outbox.replace(refused.key, { ...unsent, command: { ...unsent.command, reason } as Unsent['command'] })
    },
    onTakeTheirs: () => void takeTheirs(),
  }
}
