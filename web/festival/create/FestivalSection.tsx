import { type JSX, Show } from 'solid-js'
import { festivalText } from '#locales/festival'
import { useOwnFestival, useTournament } from '../../api'
import { festivalHomePath } from '../../frame/paths'
import { useText } from '../../ui'
import { NewFestivalButton } from './NewFestivalDialog'
import type { Existing } from './section-list'

/** On a tournament's own Settings page. */
export default function FestivalSection(): JSX.Element {
  const t = useText(festivalText)
  const live = useTournament()
  const festival = useOwnFestival()
  function own(): Existing {
    const { name, system, roundCount } = live.tournament().settings
    return { id: live.id, name, system, roundCount }
  }
  const Alone = (): JSX.Element => (
    <>
      <p class="muted">{t().createHelp}</p>
      <div>
        <NewFestivalButton from={own()} disabled={live.isCutOff()} />
      </div>
    </>
  )
  return (
    <Show when={festival()} fallback={<Alone />}>
      {(found) => (
        <p>
          {t().isSectionOf({ name: found().name })}{' '}
          <a href={`${festivalHomePath(found().id)}/settings`}>{t().toSettings}</a>
        </p>
      )}
    </Show>
  )
}
