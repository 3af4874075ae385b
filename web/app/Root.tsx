import type { RouteSectionProps } from '@solidjs/router'
import { createRenderEffect, ErrorBoundary, type JSX, Suspense } from 'solid-js'
import { appText } from '#locales/app'
import { EmptyState, LoadAgain, Loading, useLanguage, useText } from '../ui'
import { Confirmations } from '../ui/confirm'
import { Toasts } from '../ui/toast'
import { GateNotice } from './GateNotice'
import { resumeOnSignIn } from './resume'

function Crashed(props: { error: unknown }): JSX.Element {
  const t = useText(appText)
  createRenderEffect(() => console.error(props.error))
  return (
    <main class="page">
      <EmptyState title={t().crashed} actions={<LoadAgain />}>
        {t().crashedHelp}
      </EmptyState>
    </main>
  )
}

export function Root(props: RouteSectionProps): JSX.Element {
  const language = useLanguage()
  createRenderEffect(() => document.documentElement.setAttribute('lang', language()))
  resumeOnSignIn()
  return (
    <>
      <GateNotice />
      <ErrorBoundary fallback={(error) => <Crashed error={error} />}>
        <Suspense fallback={<Loading />}>{props.children}</Suspense>
      </ErrorBoundary>
      <Confirmations />
      <Toasts />
    </>
  )
}
