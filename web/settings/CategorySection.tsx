import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { appText } from '#locales/app'
import { settingsText } from '#locales/settings'
import type { Category, CategoryId } from '../../core/model'
import { CATEGORY_DEFAULTS } from '../../core/model/defaults'
import { hasOption } from '../../core/systems/traits'
import { categoriesOf, isShownInPublic } from '../../core/tournament/categories'
import { useTournament } from '../api'
import { Checkbox, createDraft, FormDialog, TextField, useCommand, useText } from '../ui'
import { BOUNDS, BoundFields } from './ConditionsField'
import { EditableList } from './EditableList'
import { SettingSwitch } from './switch-sections'

type CategoryDraft = Omit<Category, 'id'> & { id?: CategoryId }

const BLANK: CategoryDraft = { name: '', ...CATEGORY_DEFAULTS }

function CategoryDialog(props: { category: CategoryDraft; onClose: () => void }): JSX.Element {
  const t = useText(settingsText)
  const send = useCommand()
  const live = useTournament()
  const opened = untrack(() => props.category)
  const saved = (): CategoryDraft => live.tournament().settings.categories.find(({ id }) => id === opened.id) ?? opened
  const draft = createDraft(saved, ({ changes, expect }, options) =>
    send({ type: 'save-category', category: { ...saved(), ...changes }, expect: { ...saved(), ...expect } }, options),
  )
  return (
    <FormDialog title={props.category.name || t().categories.add} onSubmit={draft.save} onClose={props.onClose}>
      <TextField
        label={t().event.name}
        required
        maxLength={40}
        value={draft.value().name}
        onChange={(name) => draft.set({ name })}
      />
      <BoundFields value={draft.value()} onChange={draft.set} />
      <p class="field-hint">{t().categories.boundsHelp}</p>
      <Show when={!live.tournament().settings.pairByCategory}>
        <Checkbox
          label={t().categories.hidden}
          checked={draft.value().hidden}
          onChange={(hidden) => draft.set({ hidden })}
        />
      </Show>
    </FormDialog>
  )
}

export function CategorySection(): JSX.Element {
  const t = useText(settingsText)
  const app = useText(appText)
  const live = useTournament()
  const send = useCommand()
  const [editing, setEditing] = createSignal<CategoryDraft>()

  function describe(category: Category): string {
    const { players, settings } = live.tournament()
    const members = players.filter((player) => categoriesOf(player, settings).includes(category))
    const bounds = BOUNDS.flatMap(({ name }) =>
      category[name] === null ? [] : `${t().categories[name]} ${category[name]}`,
    )
    return [
      ...bounds,
      ...(category.womenOnly ? [t().categories.womenOnly] : []),
      app().players({ count: members.length }),
      ...(isShownInPublic(category, settings) ? [] : [t().categories.hidden]),
    ].join(' · ')
  }

  function canPairApart(): boolean {
    const { settings } = live.tournament()
    return settings.categories.length > 0 && hasOption(settings, 'pairByCategory')
  }

  return (
    <>
      <p class="field-hint">{t().categories.help}</p>
      <EditableList
        items={live.tournament().settings.categories}
        title={({ name }) => name}
        detail={describe}
        addLabel={t().categories.add}
        onAdd={() => setEditing(BLANK)}
        onEdit={setEditing}
        onRemove={({ id }) => send({ type: 'remove-category', category: id })}
      />
      <Show when={canPairApart()}>
        <SettingSwitch setting="pairByCategory" />
      </Show>
      <Show when={editing()} keyed>
        {(category) => <CategoryDialog category={category} onClose={() => setEditing()} />}
      </Show>
    </>
  )
}
