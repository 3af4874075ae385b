import { createEffect, createMemo, For, type JSX, Show } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import { playersText } from '#locales/players'
import { type CategoryId, type Player, type Settings, TITLES } from '../../core/model'
import { MAX_K_FACTOR } from '../../core/model/limits'
import { playerFields } from '../../core/model/player-fields'
import { categoriesOf } from '../../core/tournament/categories'
import { whatStillShows } from '../disclosure'
import { Checkbox, Fold, NumberField, PointsField, SelectField, TextField, useLanguage, useText } from '../ui'

interface Draft {
  player: Player
  onChange: (changes: Partial<Player>) => void
}

type TextName = 'federation' | 'club' | 'fideId' | 'nationalId' | 'fixedTable'
type RatingName = 'fideRating' | 'nationalRating' | 'estimatedRating'

function Text(props: Draft & { name: TextName; maxLength: number }): JSX.Element {
  const t = useText(playersText)
  return (
    <TextField
      label={t().fields[props.name]}
      maxLength={props.maxLength}
      value={props.player[props.name]}
      onChange={(value) => props.onChange({ [props.name]: value })}
    />
  )
}

/** Rating lists write 0 for an unrated player. */
function Rating(props: Draft & { name: RatingName }): JSX.Element {
  const t = useText(playersText)
  return (
    <NumberField
      label={t().fields[props.name]}
      min={0}
      max={9999}
      value={props.player[props.name]}
      onChange={(value) => props.onChange({ [props.name]: value || null })}
    />
  )
}

function BirthDate(props: Draft): JSX.Element {
  const t = useText(playersText)
  const isDate = (): boolean => playerFields.shape.birthDate.safeParse(props.player.birthDate).success
  let input: HTMLInputElement | undefined
  createEffect(() => input?.setCustomValidity(isDate() ? '' : t().birthDateHint))
  return (
    <TextField
      ref={input}
      label={t().fields.birthDate}
      placeholder={t().birthDateForm}
      value={props.player.birthDate}
      onChange={(birthDate) => props.onChange({ birthDate: birthDate.trim() })}
    />
  )
}

/** It matters in an event that FIDE rates, or once a file has given it. The field stays while it is being retyped. */
function KFactor(props: Draft & { settings: Settings }): JSX.Element {
  const t = useText(playersText)
  const hadOne = createMemo<boolean>((had) => had || props.player.kFactor !== null, false)
  return (
    <Show when={props.settings.details.fideRated || hadOne()}>
      <NumberField
        label={t().fields.kFactor}
        min={1}
        max={MAX_K_FACTOR}
        value={props.player.kFactor}
        onChange={(kFactor) => props.onChange({ kFactor })}
      />
    </Show>
  )
}

function Categories(props: Draft & { settings: Settings }): JSX.Element {
  const t = useText(playersText)
  const byRule = (id: CategoryId): boolean =>
    categoriesOf({ ...props.player, categories: [] }, props.settings).some((category) => category.id === id)
  const others = (id: CategoryId): CategoryId[] => props.player.categories.filter((other) => other !== id)
  return (
    <fieldset>
      <legend class="field-label">{t().fields.categories}</legend>
      <div class="fields short">
        <For each={props.settings.categories}>
          {(category) => (
            <Checkbox
              label={category.name}
              hint={byRule(category.id) ? t().byRule : undefined}
              checked={props.player.categories.includes(category.id)}
              onChange={(member) =>
                props.onChange({ categories: others(category.id).concat(member ? category.id : []) })
              }
            />
          )}
        </For>
      </div>
    </fieldset>
  )
}

function MoreDetails(props: Draft & { settings?: Settings }): JSX.Element {
  const [t, inPublic, language] = [useText(playersText), useText(disclosureText), useLanguage()]
  const remains = (): string => (props.settings ? whatStillShows(props.settings, props.player, language()) : '')
  return (
    <>
      <div class="fields short">
        <SelectField
          label={t().fields.title}
          options={[null, ...TITLES].map((title) => ({ value: title, label: title ?? '–' }))}
          value={props.player.title}
          onChange={(title) => props.onChange({ title })}
        />
        <SelectField
          label={t().fields.sex}
          options={([null, 'w', 'm'] as const).map((sex) => ({ value: sex, label: sex ? t().sexes[sex] : '–' }))}
          value={props.player.sex}
          onChange={(sex) => props.onChange({ sex })}
        />
        <BirthDate {...props} />
        <Text {...props} name="federation" maxLength={3} />
        <Text {...props} name="fideId" maxLength={11} />
        <Text {...props} name="nationalId" maxLength={11} />
        <Show when={props.settings}>{(settings) => <KFactor {...props} settings={settings()} />}</Show>
        <Show when={props.settings}>
          <Text {...props} name="fixedTable" maxLength={12} />
        </Show>
        <Show when={props.settings?.extraPoints}>
          <PointsField
            label={t().fields.extraPoints}
            value={props.player.extraPoints}
            onChange={(extraPoints) => props.onChange({ extraPoints })}
          />
        </Show>
      </div>
      <Show when={props.settings}>
        <Checkbox
          label={t().fields.halfPointByeAllowed}
          checked={props.player.halfPointByeAllowed}
          onChange={(halfPointByeAllowed) => props.onChange({ halfPointByeAllowed })}
        />
      </Show>
      <Checkbox
        label={inPublic().hide}
        hint={`${inPublic().hideHint} ${remains()}`}
        checked={props.player.hidden}
        onChange={(hidden) => props.onChange({ hidden })}
      />
    </>
  )
}

interface PlayerFieldsProps extends Draft {
  /** Left out for a player outside any tournament, who then has none of the fields that belong to one. */
  settings?: Settings
  unfolded: boolean
  ref?: (name: HTMLInputElement) => void
}

export function PlayerFields(props: PlayerFieldsProps): JSX.Element {
  const t = useText(playersText)
  return (
    <>
      <TextField
        ref={props.ref}
        label={t().fields.name}
        placeholder={t().namePlaceholder}
        required
        maxLength={100}
        value={props.player.name}
        onChange={(name) => props.onChange({ name })}
      />
      <div class="fields short">
        <Rating {...props} name="fideRating" />
        <Rating {...props} name="nationalRating" />
        <Rating {...props} name="estimatedRating" />
        <Text {...props} name="club" maxLength={100} />
      </div>
      <Show when={!!props.settings?.categories.length && props.settings}>
        {(settings) => <Categories {...props} settings={settings()} />}
      </Show>
      <Fold summary={t().moreDetails} open={props.unfolded}>
        <MoreDetails {...props} />
      </Fold>
    </>
  )
}
