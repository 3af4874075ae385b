import type { Language } from '../../core/text/catalogue'
import { nameList } from '../../core/text/facts'
import type { CommandInput } from '../../core/tournament/commands'
import { formatResult, type Tournament } from '../../core/tournament/model'
import { unsentText } from './text'

type Words = (typeof unsentText)['en']

function actionOf(t: Words, command: CommandInput): string | undefined {
  if (command.type === 'set-result') return undefined
  if (command.type === 'set-status' || command.type === 'set-team-status') return t.statuses[command.status]
  return t.commands[command.type]
}

function namesIn(command: CommandInput, tournament: Tournament | undefined): string[] {
  const named = [
    'player' in command && command.player,
    'team' in command && command.team,
    'players' in command && command.players,
    'teams' in command && command.teams,
  ].flat()
  const entrants = [...(tournament?.players ?? []), ...(tournament?.teams ?? [])]
  const names = new Map<unknown, string>(entrants.map(({ id, name }) => [id, name]))
  return named.flatMap((one) => (one && typeof one === 'object' ? one.name : (names.get(one) ?? [])))
}

function placeOf(t: Words, command: CommandInput): string {
  const rounds = ['round' in command && command.round, 'rounds' in command && command.rounds].flat().filter(Boolean)
  return [
    rounds.length > 0 && t.rounds(rounds.join(', ')),
    'match' in command && t.match(command.match),
    'board' in command && t.board(command.board),
  ]
    .filter(Boolean)
    .join(', ')
}

/** What was typed, so that it can be typed again. */
function valuesIn(t: Words, command: CommandInput): string {
  if ('result' in command) return command.result ? formatResult(command.result) : t.cleared
  if (command.type !== 'edit-player') return ''
  return Object.values(command.changes)
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .join(', ')
}

/** A line such as "Round 1, board 2: ½-½" or "Withdraw · Keller, Mia". Without the tournament it names nobody. */
export function describeCommand(command: CommandInput, tournament: Tournament | undefined, language: Language): string {
  const t = unsentText[language]
  const subject = [actionOf(t, command), nameList(namesIn(command, tournament)), placeOf(t, command)]
  return [subject.filter(Boolean).join(' · '), valuesIn(t, command)].filter(Boolean).join(': ')
}
