import { For, type JSX, Show } from 'solid-js'
import { festivalText } from '#locales/festival'
import { uiText } from '#locales/ui'
import { groupsOf } from '../../../core/maps'
import { listOf } from '../../../core/text/lists'
import { tournamentPath } from '../../frame/paths'
import { Button, Notice, type Tone, useLanguage, useText } from '../../ui'
import type { Account } from './account'

/** Sections in which the same thing happened share a line. */
export function AccountNotice(props: { account: Account }): JSX.Element {
  const [t, ui, language] = [useText(festivalText), useText(uiText), useLanguage()]
  const has = (wanted: string): boolean => props.account.lines().some(({ outcome }) => outcome === wanted)
  function tone(): Tone {
    if (has('refused')) return 'danger'
    return has('left') ? 'warning' : 'success'
  }
  const Close = (): JSX.Element => (
    <Button size="small" disabled={props.account.isBusy()} onClick={() => props.account.clear()}>
      {ui().close}
    </Button>
  )
  return (
    <Show when={props.account.lines().length > 0}>
      <Notice tone={tone()} actions={<Close />}>
        <For each={groupsOf(props.account.lines(), ({ text }) => text)}>
          {([first, ...others]) => (
            <Show when={first}>
              {(line) => (
                <p>
                  <strong>
                    {t().inSections({
                      count: others.length + 1,
                      labels: listOf(
                        language(),
                        [line(), ...others].map(({ section }) => section.label()),
                      ),
                    })}
                  </strong>{' '}
                  {line().text}{' '}
                  <Show when={line().outcome === 'refused' && others.length === 0}>
                    <a href={tournamentPath(line().section.id)}>{t().openSection}</a>
                  </Show>
                </p>
              )}
            </Show>
          )}
        </For>
      </Notice>
    </Show>
  )
}
