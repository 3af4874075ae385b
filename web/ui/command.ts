import { uiText } from '#locales/ui'
import type { CommandInput } from '../../core/commands'
import { describeWarning } from '../../core/text/warnings'
import {
  type Answer,
  type ApiError,
  describeFailure,
  type Fetched,
  type LiveTournament,
  type Sent,
  useTournament,
} from '../api'
import { confirm } from './confirm'
import { useLanguage, useText } from './language'
import { toast } from './toast'

export interface SendOptions {
  /** The heading and main button of the dialog that asks for ticks. */
  title?: string
  action?: string
  /** Takes a refusal's sentence, to show it in place instead of as a toast. */
  onRefusal?: (message: string, error: ApiError) => void
}

export const showFailure = (error: ApiError): void => toast(describeFailure(error, useLanguage()()), { tone: 'danger' })

/** Waits for a change, shows any refusal and reloads the list that it touches. Answers whether it was made. */
export async function reloadAfter(
  list: Pick<Fetched<unknown>, 'reload'>,
  change: Promise<Answer<unknown>>,
): Promise<boolean> {
  const changed = await change
  if (!changed.ok) showFailure(changed.error)
  await list.reload()
  return changed.ok
}

/** Repeats a request until the user has ticked all its warnings. Backing out leaves the error `needs-confirmation`. */
export async function withConfirmation<Value>(
  attempt: (confirmed: string[]) => Promise<Answer<Value>>,
  options: SendOptions = {},
  confirmed: string[] = [],
): Promise<Answer<Value>> {
  const language = useLanguage()
  const t = useText(uiText)
  const answer = await attempt(confirmed)
  if (answer.ok) return answer
  const { error } = answer
  if (error.code !== 'needs-confirmation') {
    if (options.onRefusal) options.onRefusal(describeFailure(error, language()), error)
    else showFailure(error)
    return answer
  }
  const warnings = error.warnings.filter(({ code }) => !confirmed.includes(code))
  const agreed = await confirm({
    title: options.title ?? t().checkFirst,
    action: options.action ?? t().goAhead,
    ticks: warnings.map((warning) => describeWarning(warning, language())),
  })
  if (!agreed) return answer
  return withConfirmation(attempt, options, [...new Set([...confirmed, ...warnings.map(({ code }) => code)])])
}

export type SendCommand = (command: CommandInput, options?: SendOptions) => Promise<Sent>

/** Sends a command. By the time it resolves, the user has seen any warning or refusal. */
export function commandsTo(live: LiveTournament): SendCommand {
  return (command, options) => {
    const attempt = (confirm: string[]): Promise<Sent> =>
      live.send(confirm.length > 0 ? { ...command, confirm } : command)
    return withConfirmation(attempt, options, command.confirm)
  }
}

export const useCommand = (): SendCommand => commandsTo(useTournament())
