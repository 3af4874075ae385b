import Plus from 'lucide-solid/icons/plus'
import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { appText } from '#locales/app'
import { presetsText } from '#locales/presets'
import { settingsText } from '#locales/settings'
import type { Category, CategoryId } from '../../core/model'
import { CATEGORY_DEFAULTS } from '../../core/model/defaults'
import { hasOption } from '../../core/systems/traits'
import { conditionsLine } from '../../core/text/conditions'
import { categoriesOf, isShownInPublic } from '../../core/tournament/categories'
import { hasConditions } from '../../core/tournament/conditions'
import { useTournament } from '../api'
import { Button, Checkbox, createDraft, FormDialog, TextField, useCommand, useLanguage, useText } from '../ui'
import { BoundFields } from './ConditionsField'
import { EditableList } from './EditableList'
import { PresetDialog } from './PresetDialog'
import { SettingSwitch } from './switch-sections'

type CategoryDraft = Omit<Category, 'id'> & { id?: CategoryId }

const BLANK: CategoryDraft = { name: '', ...CATEGORY_DEFAULTS }

function CategoryDialog(props: { category: CategoryDraft; onClose: () => void }): JSX.Element {
  const t = useText(settingsText)
  const send = useCommand()
  const live = useTournament()
  const language = useLanguage()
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
      <p aria-live="polite">
        <strong>{conditionsLine({ ...live.tournament().settings, conditions: draft.value() }, language())}</strong>
      </p>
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
  const presets = useText(presetsText)
  const language = useLanguage()
  const live = useTournament()
  const send = useCommand()
  const [editing, setEditing] = createSignal<CategoryDraft>()
  const [isChoosing, setChoosing] = createSignal(false)

  function describe(category: Category): string {
    const { players, settings } = live.tournament()
    const members = players.filter((player) => categoriesOf(player, settings).includes(category))
    const bounds = (['minRating', 'maxRating'] as const).flatMap((name) =>
      category[name] === null ? [] : `${t().categories[name]} ${category[name]}`,
    )
    const others = { ...category, minRating: null, maxRating: null }
    return [
      ...bounds,
      ...(hasConditions(others) ? [conditionsLine({ ...settings, conditions: others }, language())] : []),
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
        actions={
          <Button size="small" icon={Plus} onClick={() => setChoosing(true)}>
            {presets().open}
          </Button>
        }
        onEdit={setEditing}
        onRemove={({ id }) => send({ type: 'remove-category', category: id })}
      />
      <Show when={canPairApart()}>
        <SettingSwitch setting="pairByCategory" />
      </Show>
      <Show when={isChoosing()}>
        <PresetDialog onClose={() => setChoosing(false)} />
      </Show>
      <Show when={editing()} keyed>
        {(category) => <CategoryDialog category={category} onClose={() => setEditing()} />}
      </Show>
    </>
  )
}
