import type { CommandInput } from '../../core/commands'
import { isInLine, type Outbox } from './outbox'

type CommandOf<Type> = Extract<CommandInput, { type: Type }>

/** The commands of one type that will reach the server by themselves, oldest first, for a form that builds on them. */
export const onItsWay = <Type extends CommandInput['type']>(outbox: Outbox, type: Type): CommandOf<Type>[] =>
  outbox
    .unsent()
    .filter(isInLine)
    .map(({ command }) => command)
    .filter((command): command is CommandOf<Type> => command.type === type)

/** A value as it will be once these edits are saved. */
export const withEdits = <Value extends object>(value: Value, edits: readonly { changes: object }[]): Value =>
  edits.length === 0 ? value : Object.assign({}, value, ...edits.map(({ changes }) => changes))
