import ExternalLink from 'lucide-solid/icons/external-link'
import type { JSX } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { useTournament } from '../api'
import { homePath } from '../public/links'
import { LinkButton, useText } from '../ui'

export function PublicLink(): JSX.Element {
  const t = useText(sharingText)
  const { slug } = useTournament()
  return (
    <LinkButton size="small" icon={ExternalLink} href={homePath(slug())} target="_blank">
      {t().publicPage}
    </LinkButton>
  )
}
