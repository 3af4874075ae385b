import SearchX from 'lucide-solid/icons/search-x'
import type { JSX } from 'solid-js'
import { appText } from '#locales/app'
import { EmptyState, LinkButton, useText } from '../ui'

export function NotFound(props: { reason?: string }): JSX.Element {
  const t = useText(appText)
  return (
    <EmptyState icon={SearchX} title={t().notFound} actions={<LinkButton href="/">{t().tournaments}</LinkButton>}>
      {props.reason ?? t().notFoundHelp}
    </EmptyState>
  )
}
