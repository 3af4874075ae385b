import { type JSX, Show } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import type { Player } from '../../core/model'
import { anonymousName } from '../../core/public/in-language'
import { numberedNamesOf } from '../../core/public/names'
import { useTournament } from '../api'
import { Badge, useLanguage, useText } from '../ui'

/** For those who cannot tell by themselves what they are called in public, so that the desk can tell them. */
export function PublicNameBadge(props: { player: Player }): JSX.Element {
  const [t, language] = [useText(disclosureText), useLanguage()]
  const { tournament } = useTournament()
  return (
    <>
      <Show when={props.player.hidden}>
        <Badge tone="info">{t().hiddenAs({ alias: anonymousName(props.player, language()) })}</Badge>
      </Show>
      <Show when={numberedNamesOf(tournament()).get(props.player.id)}>
        {(name) => <Badge>{t().shownAs({ name: name() })}</Badge>}
      </Show>
    </>
  )
}
