import { type Accessor, type JSX, Match, Switch } from 'solid-js'
import { uiText } from '#locales/ui'
import { type Answer, describeFailure } from '../api'
import { Button } from './Button'
import { useLanguage, useText } from './language'
import { Notice } from './Notice'
import { Loading } from './page'

interface LoadedProps<Value> {
  answer: Answer<Value> | undefined
  onRetry: () => void
  children: (value: Accessor<Value>) => JSX.Element
}

/** What a request fetched, or that it is under way, or why it failed. */
export function Loaded<Value extends object>(props: LoadedProps<Value>): JSX.Element {
  const t = useText(uiText)
  const language = useLanguage()
  return (
    <Switch fallback={<Loading />}>
      <Match when={props.answer?.ok === true && props.answer.value}>{(value) => props.children(value)}</Match>
      <Match when={props.answer?.ok === false && props.answer.error}>
        {(error) => (
          <Notice tone="danger" actions={<Button onClick={() => props.onRetry()}>{t().retry}</Button>}>
            {describeFailure(error(), language())}
          </Notice>
        )}
      </Match>
    </Switch>
  )
}
