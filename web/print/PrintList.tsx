import Printer from 'lucide-solid/icons/printer'
import { For, type JSX, Show } from 'solid-js'
import { useTournament } from '../api'
import { LinkButton, useText } from '../ui'
import { definitionOf, documentsFor, printAddress } from './documents'
import { printText } from './text'

export function PrintList(): JSX.Element {
  const t = useText(printText)
  const { id, tournament } = useTournament()
  return (
    <ul class="item-list">
      <For each={documentsFor(tournament())}>
        {(name) => (
          <li>
            <div>
              {t().documents[name][0]}
              <p class="muted small">{t().documents[name][1]}</p>
            </div>
            <Show
              when={tournament().rounds.length > 0 || definitionOf(name).round !== 'of'}
              fallback={<span class="muted small">{t().afterPairing}</span>}
            >
              <LinkButton size="small" icon={Printer} href={printAddress(id, name)}>
                {t().open} <span class="visually-hidden">{t().documents[name][0]}</span>
              </LinkButton>
            </Show>
          </li>
        )}
      </For>
    </ul>
  )
}
