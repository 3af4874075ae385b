import { createMemo, type JSX, Show } from 'solid-js'
import { movesText } from '#locales/moves'
import type { ListedPlayer } from '../../../core/formats/players'
import { listOf } from '../../../core/text/lists'
import { FitBadges } from '../../players/FitBadges'
import { Badge, Notice, type Option, SelectField, useLanguage, useText } from '../../ui'
import type { DealState } from './deal-state'

/** What the preview of a list shows when it is dealt out over a festival's sections. */

const optionsIn = (deal: DealState): Option<string>[] => deal.open().map(({ id, label }) => ({ value: id, label }))

export function SectionCell(props: { deal: DealState; player: ListedPlayer; isTaken: boolean }): JSX.Element {
  const t = useText(movesText)
  const language = useLanguage()
  const enteredIn = (): string =>
    props.player.duplicateOf ? listOf(language(), props.deal.enteredIn(props.player)) : ''
  return (
    <td class="slim file-remarks">
      <Show
        when={props.isTaken && props.deal.placeOf(props.player)}
        fallback={<span class="muted">{enteredIn()}</span>}
      >
        {(place) => (
          <>
            <SelectField
              label={t().sectionOf({ name: props.player.details.name })}
              hideLabel
              value={place().section.id}
              options={optionsIn(props.deal)}
              onChange={(id) => props.deal.setSection(props.player.row, id)}
            />
            <Show when={place().unusable}>
              {(asked) => <Badge tone="danger">{t().unusable({ ...asked(), text: asked().text.slice(0, 40) })}</Badge>}
            </Show>
            <FitBadges player={place().player} settings={place().section.settings} />
            <Show when={place().rivals.length > 0}>
              <Badge tone="warning">
                {t().rivals({
                  labels: place()
                    .rivals.map(({ label }) => label)
                    .join(' / '),
                })}
              </Badge>
            </Show>
          </>
        )}
      </Show>
    </td>
  )
}

export function DealSummary(props: { deal: DealState; taken: readonly ListedPlayer[] }): JSX.Element {
  const t = useText(movesText)
  const places = createMemo(() => props.taken.flatMap((listed) => props.deal.placeOf(listed) ?? []))
  const flagged = (): number => places().filter(({ needsALook }) => needsALook).length
  const counts = (): string =>
    props.deal
      .open()
      .map(({ id, label }) => `${label}: ${places().filter(({ section }) => section.id === id).length}`)
      .join(' · ')
  return (
    <Notice
      tone={flagged() > 0 ? 'warning' : 'info'}
      title={counts()}
      actions={
        <SelectField
          label={t().fallback}
          value={props.deal.fallback()}
          options={[{ value: null, label: t().byConditions }, ...optionsIn(props.deal)]}
          onChange={props.deal.setFallback}
        />
      }
    >
      {t().dealt({ count: flagged() })}
    </Notice>
  )
}
