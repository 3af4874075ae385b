import type { JSX } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import type { CommandInput } from '../../core/commands'
import type { Player, Tournament } from '../../core/model'
import { newPlayer } from '../../core/model/defaults'
import { fail } from '../../core/outcome'
import { awaitsNameChoice } from '../../core/public/children'
import { type LiveTournament, useTournament } from '../api'
import { commandsTo, confirm, type SendOptions, useText } from '../ui'
import type { SendCommand } from '../ui/command'
import { today } from '../ui/dates'
import { createDraftChoice } from './choice'
import { ChildrenQuestion } from './FirstPublication'

/** The question about names, for an event that is public already. */

interface Asked {
  readonly live: LiveTournament
  /** The tournament as it is about to be. */
  readonly next: Tournament
}

/** Asks once for all in which children's names would be public unasked, and stores the choice. False if it was not. */
export async function askAboutChildren(all: readonly Asked[], options?: SendOptions): Promise<boolean> {
  const t = useText(disclosureText)
  const asked = all.filter(({ next }) => awaitsNameChoice(next, today()))
  if (asked.length === 0) return true
  const tournaments = asked.map(({ next }) => next)
  const draft = createDraftChoice(tournaments)
  const body = (): JSX.Element => (
    <ChildrenQuestion tournaments={tournaments} draft={draft} namesThem={all.length > 1} />
  )
  if (!(await confirm({ title: t().whatWillShow, body, action: t().save }))) return false
  for (const { live, next } of asked) {
    if (!(await commandsTo(live)({ type: 'set-publishing', ...draft.choiceFor(next) }, options)).ok) return false
  }
  return true
}

type Entry = Pick<Player, 'name'>

function entriesIn(command: CommandInput): readonly Entry[] {
  if (command.type === 'add-players' || command.type === 'update-players') return command.players ?? []
  if (command.type === 'add-teams') return command.teams.flatMap(({ players }) => players ?? [])
  return command.type === 'edit-team' ? (command.newPlayers ?? []) : []
}

function withEntries(tournament: Tournament, entries: readonly Entry[]): Tournament {
  const newcomers = entries.map((entry, at) => newPlayer(`p${tournament.nextId + at}`, entry))
  return { ...tournament, players: [...tournament.players, ...newcomers] }
}

/** For commands that may enter players, each to its own tournament. They must be sent only if this answers true. */
export function askBeforeEntering(
  orders: readonly { live: LiveTournament; command: CommandInput }[],
  options?: SendOptions,
): Promise<boolean> {
  const asked = orders.flatMap(({ live, command }) => {
    const entries = entriesIn(command)
    return entries.length > 0 ? { live, next: withEntries(live.tournament(), entries) } : []
  })
  return askAboutChildren(asked, options)
}

/** `useCommand` for a form that enters players. */
export function useEntering(): SendCommand {
  const live = useTournament()
  return async (command, options) =>
    (await askBeforeEntering([{ live, command }], options))
      ? commandsTo(live)(command, options)
      : fail({ code: 'needs-confirmation', warnings: [] })
}
