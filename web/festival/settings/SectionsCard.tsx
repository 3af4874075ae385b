import { useNavigate } from '@solidjs/router'
import ArrowDown from 'lucide-solid/icons/arrow-down'
import ArrowUp from 'lucide-solid/icons/arrow-up'
import Ellipsis from 'lucide-solid/icons/ellipsis'
import LogOut from 'lucide-solid/icons/log-out'
import Pencil from 'lucide-solid/icons/pencil'
import Settings from 'lucide-solid/icons/settings'
import { createSignal, For, type JSX, Show } from 'solid-js'
import { conditionsText } from '#locales/conditions'
import { festivalText } from '#locales/festival'
import { conditionsLine } from '../../../core/text/conditions'
import { hasRole } from '../../../core/tournament/decision'
import { InSection, type LiveSection, request, useFestival } from '../../api'
import { tournamentPath } from '../../frame/paths'
import { hasFestivalRole, mayEdit } from '../../frame/rights'
import { dotted } from '../../public/wording'
import { confirm, IconButton, Menu, type MenuGroup, showFailure, toast, useLanguage, useText } from '../../ui'
import { AddSectionsButton } from '../create/AddSectionsButton'
import { changeFestival } from './regroup'
import { SectionDialog } from './SectionDialog'

function SectionItem(props: { section: LiveSection }): JSX.Element {
  const [t, words, language] = [useText(festivalText), useText(conditionsText), useLanguage()]
  const live = useFestival()
  const navigate = useNavigate()
  const [isEditing, setEditing] = createSignal(false)
  const place = (): number => live.festival().sections.findIndex(({ id }) => id === props.section.id)

  function move(by: number): void {
    const { id } = props.section
    void changeFestival(live, ({ sections }) => {
      const from = sections.findIndex((each) => each.id === id)
      return {
        sections: sections.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, ...sections.slice(from, from + 1)),
      }
    })
  }

  async function takeOut(): Promise<void> {
    const [{ id }, label] = [props.section, props.section.label()]
    const isLast = live.festival().sections.length === 1
    if (
      !(await confirm({ title: t().takeOutTitle({ label }), body: t().takeOutHelp, action: t().takeOut, danger: true }))
    )
      return
    const answer = await request('DELETE', '/festivals/{id}/sections/{item}', { params: { id: live.id, item: id } })
    if (!answer.ok) return showFailure(answer.error)
    toast(t().takenOut({ label }))
    if (isLast) navigate('/')
    else await live.reload()
  }

  function groups(): MenuGroup[] {
    const mayOrder = hasFestivalRole(live.festival(), 'editor')
    const ownSettings = (): void => navigate(`${tournamentPath(props.section.id)}/settings`)
    return [
      { items: [{ label: t().ownSettings, icon: Settings, onSelect: ownSettings }] },
      {
        items: [
          mayOrder && place() > 0 && { label: t().moveUp, icon: ArrowUp, onSelect: () => move(-1) },
          mayOrder &&
            place() < live.festival().sections.length - 1 && {
              label: t().moveDown,
              icon: ArrowDown,
              onSelect: () => move(1),
            },
        ],
      },
      { items: [{ label: `${t().takeOut}…`, icon: LogOut, danger: true, onSelect: takeOut }] },
    ]
  }

  return (
    <li>
      <div>
        <strong>{props.section.label()}</strong> <span class="muted">{props.section.tournament().settings.name}</span>
        <p class="muted small">
          {dotted(
            conditionsLine(props.section.tournament().settings, language()) || words().open,
            props.section.tournament().settings.information.room,
            t().fromBoard({ first: props.section.tournament().settings.firstBoard }),
          )}
        </p>
      </div>
      <Show when={mayEdit(props.section)}>
        <IconButton
          icon={Pencil}
          label={t().editSection({ label: props.section.label() })}
          onClick={() => setEditing(true)}
        />
      </Show>
      <Show when={hasRole(props.section.role(), 'editor')}>
        <Menu
          variant="quiet"
          iconOnly
          icon={Ellipsis}
          label={t().moreFor({ label: props.section.label() })}
          groups={groups()}
        />
      </Show>
      <Show when={isEditing()}>
        <InSection section={props.section}>
          <SectionDialog section={props.section} onClose={() => setEditing(false)} />
        </InSection>
      </Show>
    </li>
  )
}

export function SectionsCard(): JSX.Element {
  const t = useText(festivalText)
  const { sections } = useFestival()
  return (
    <section class="card stack" aria-label={t().sections}>
      <h2>{t().sections}</h2>
      <ul class="item-list">
        <For each={sections()}>{(section) => <SectionItem section={section} />}</For>
      </ul>
      <AddSectionsButton />
    </section>
  )
}
