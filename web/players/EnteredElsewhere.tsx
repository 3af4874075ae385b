import { createMemo, type JSX, Show } from 'solid-js'
import { movesText } from '#locales/moves'
import { alikeIn } from '../../core/festivals/arrive'
import type { Person } from '../../core/formats/players/duplicates'
import { nameList } from '../../core/text/lists'
import { useFestival, useTournament } from '../api'
import { Button, Notice, useText } from '../ui'
import { WithSections } from './WithSections'

interface ElsewhereProps {
  people: readonly Person[]
  onLeaveOut?: (people: readonly Person[]) => void
}

function Names(props: ElsewhereProps): JSX.Element {
  const t = useText(movesText)
  const live = useTournament()
  const { sections } = useFestival()
  const found = createMemo(() =>
    sections()
      .filter(({ id }) => id !== live.id)
      .flatMap(({ tournament, label }) => alikeIn(tournament(), props.people).map((person) => ({ person, label }))),
  )
  const leaveOut = (): void => props.onLeaveOut?.(found().map(({ person }) => person))
  return (
    <Show when={found().length > 0}>
      <Notice
        tone="warning"
        title={t().enteredElsewhere}
        actions={
          props.onLeaveOut && (
            <Button size="small" onClick={leaveOut}>
              {t().leaveOut}
            </Button>
          )
        }
      >
        {nameList(found().map(({ person, label }) => `${person.name} (${label()})`))}
      </Notice>
    </Show>
  )
}

/** Names those about to be entered whom another section has. They may well play in both, as in a blitz beside the open. */
export default function EnteredElsewhere(props: ElsewhereProps): JSX.Element {
  return (
    <WithSections>
      <Names {...props} />
    </WithSections>
  )
}
