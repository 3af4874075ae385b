import Printer from 'lucide-solid/icons/printer'
import { For, type JSX, Show } from 'solid-js'
import { printText } from '#locales/print'
import { useTournament } from '../api'
import { LinkButton, useText } from '../ui'
import { definitionOf, documentsFor, printAddress } from './documents'

export function PrintList(): JSX.Element {
  const t = useText(printText)
  const { id, tournament } = useTournament()
  return (
    <ul class="item-list">
      <For each={documentsFor(tournament())}>
        {(name) => (
          <li>
            <div>
              {t().documents[name].name}
              <p class="muted small">{t().documents[name].help}</p>
            </div>
            <Show
              when={tournament().rounds.length > 0 || definitionOf(name).round !== 'of'}
              fallback={<span class="muted small">{t().afterPairing}</span>}
            >
              <LinkButton size="small" icon={Printer} href={printAddress(id, name)}>
                {t().open} <span class="visually-hidden">{t().documents[name].name}</span>
              </LinkButton>
            </Show>
          </li>
        )}
      </For>
    </ul>
  )
}
