import { termsText } from '#locales/terms'
import { type UnsentText, unsentText } from '#locales/unsent'
import type { CommandInput } from '../../core/commands'
import { formatResult, type Tournament } from '../../core/model'
import { nameList } from '../../core/text/lists'
import type { Language } from '../../locales/languages'

const MOST_VALUES = 6

const AS_TYPED =
  /^(name|club|federation|birthDate|fixedTable|kFactor|roundCount|details|schedule|tieBreaks|.+Id|.+Rating)$/

function actionOf(t: UnsentText, command: CommandInput): string | undefined {
  if (command.type === 'set-result') return undefined
  if (command.type === 'set-status' || command.type === 'set-team-status') return t.statuses[command.status]
  if (command.type === 'publish-round' && command.level === 'draft') return t.takeBack
  return t.commands[command.type]
}

function namesIn(command: CommandInput, tournament: Tournament | undefined): string[] {
  const entrants = [...(tournament?.players ?? []), ...(tournament?.teams ?? [])]
  const names = new Map<unknown, string>(entrants.map(({ id, name }) => [id, name]))
  if ('edit' in command) {
    const within = (part: unknown): string[] => [...new Set(typedIn(part, null))].flatMap((id) => names.get(id) ?? [])
    // An edit of a whole board names nobody itself.
    return within(within(command.edit).length > 0 ? command.edit : command.expect)
  }
  // A board's number alone may mean another game by now.
  const seen = 'expect' in command ? command.expect : undefined
  if (tournament && seen && typeof seen === 'object' && 'white' in seen) {
    return [[seen.white, seen.black].map((id) => names.get(id) ?? '?').join(' – ')]
  }
  const named = [
    'player' in command && command.player,
    'team' in command && command.team,
    'updates' in command && command.updates.map(({ player }) => player),
    'players' in command && command.players,
    'teams' in command && command.teams,
  ].flat()
  return named.flatMap((one) => (one && typeof one === 'object' ? one.name : (names.get(one) ?? [])))
}

function placeOf(t: UnsentText, command: CommandInput): string {
  const named = ['round' in command && command.round, 'rounds' in command && command.rounds].flat()
  const rounds = named.filter((round) => typeof round === 'number')
  return [
    rounds.length > 0 && t.rounds({ rounds: rounds.join(', '), count: rounds.length }),
    'match' in command && t.match({ match: command.match }),
    'board' in command && t.board({ board: command.board }),
  ]
    .filter(Boolean)
    .join(', ')
}

/** The texts and numbers in a value, at any depth, that differ from what the form started with. */
function typedIn(value: unknown, seen: unknown): (string | number)[] {
  if (typeof value === 'string' || typeof value === 'number') return value === seen || value === '' ? [] : [value]
  const before = new Map(Object.entries(seen ?? {}))
  return Object.entries(value ?? {}).flatMap(([field, inner]) => typedIn(inner, before.get(field)))
}

/** What was typed, so that it can be typed again. */
function valuesIn(t: UnsentText, command: CommandInput, language: Language): string {
  if ('result' in command) return command.result ? formatResult(command.result) : t.cleared
  if (command.type === 'set-presence') return t.presences[command.presence === 'here' ? 'here' : 'absent']
  if (command.type !== 'edit-player' && command.type !== 'update-settings') return ''
  const names: Record<string, string> = { ...termsText[language].playerFields, ...termsText[language].settings }
  const fields = Object.entries(command.changes).map(([field, value]) => {
    // Points are held in hundredths and choices as codes, neither of which reads as it was typed.
    const typed = AS_TYPED.test(field) ? typedIn(value, command.expect?.[field]).slice(0, MOST_VALUES) : []
    return typed.length > 0 ? `${names[field]} (${typed.join(', ')})` : names[field]
  })
  return fields.join(', ')
}

/** Such as "Ana – Eva · Round 1, board 2: ½-½" or "Withdraw · Keller, Mia". Without the tournament it names nobody. */
export function describeCommand(command: CommandInput, tournament: Tournament | undefined, language: Language): string {
  const t = unsentText[language]
  const subject = [actionOf(t, command), nameList(namesIn(command, tournament)), placeOf(t, command)]
  return [subject.filter(Boolean).join(' · '), valuesIn(t, command, language)].filter(Boolean).join(': ')
}
