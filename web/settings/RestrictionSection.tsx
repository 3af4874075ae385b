import { createSignal, type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import type { Restriction, RoundRange } from '../../core/model'
import { traitsOf } from '../../core/systems/traits'
import { nameList } from '../../core/text/lists'
import { nameOf } from '../../core/tournament/update'
import { useTournament } from '../api'
import { useCommand, useText } from '../ui'
import { EditableList } from './EditableList'
import { Outlook } from './Outlook'
import { RestrictionDialog, type RestrictionDraft } from './RestrictionDialog'

const BLANK: RestrictionDraft = {
  name: '',
  who: { kind: 'players', players: [] },
  rounds: { kind: 'all' },
  strength: 'rule',
}

export function RestrictionSection(): JSX.Element {
  const t = useText(settingsText)
  const live = useTournament()
  const send = useCommand()
  const [editing, setEditing] = createSignal<RestrictionDraft>()

  const obeysWishes = (): boolean => traitsOf(live.tournament().settings).restrictions.some((kind) => kind !== 'rule')

  function who({ who }: Restriction): string {
    if (who.kind === 'players') return nameList(who.players.map((id) => nameOf(live.tournament(), id)))
    return [t().rules.who[who.kind], nameList(who.only)].filter(Boolean).join(': ')
  }

  function when(rounds: RoundRange): string {
    const label = t().rules.when[rounds.kind]
    if (rounds.kind === 'all') return label
    return `${label}: ${rounds.kind === 'range' ? `${rounds.from}–${rounds.to}` : rounds.count}`
  }

  return (
    <>
      <p class="field-hint">{obeysWishes() ? t().rules.help : t().rules.helpOutsideSwiss}</p>
      <EditableList
        items={live.tournament().settings.restrictions}
        title={(restriction) => [restriction.name, who(restriction)].filter(Boolean).join(' · ')}
        detail={({ strength, rounds }) => `${t().rules.strengths[strength].label} · ${when(rounds)}`}
        addLabel={t().rules.add}
        onAdd={() => setEditing(BLANK)}
        onEdit={setEditing}
        onRemove={({ id }) => send({ type: 'remove-restriction', restriction: id })}
      />
      <Outlook />
      <Show when={editing()} keyed>
        {(restriction) => <RestrictionDialog restriction={restriction} onClose={() => setEditing()} />}
      </Show>
    </>
  )
}
